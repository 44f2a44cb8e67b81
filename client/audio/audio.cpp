#include "client/audio/audio.hpp"

#include <mutex>

#include "client/audio/listener.hpp"
#include "client/audio/mixer.hpp"
#include "client/audio/output.hpp"

namespace sz {

/// The two threads share only the orders.
class Audio::Device {
public:
    Device(std::shared_ptr<const Content> content, Volumes volumes)
        : listener_{std::move(content)}, orders_{.volumes = volumes} {}

    [[nodiscard]] bool open() const { return output_.playing(); }

    /// Calls `change(listener, orders)`.
    template <class Change>
    void edit(Change change) {
        const std::scoped_lock lock{mutex_};
        change(listener_, orders_);
        if (!open()) {
            orders_.effects.clear();  // Or they would all sound at once when a device comes.
        }
    }

private:
    static void fill(void* device, std::uint8_t* stream, int bytes) {
        auto& self = *static_cast<Device*>(device);
        // Waiting for the game's thread could leave a gap in the sound. Its orders will keep until the next buffer.
        if (const std::unique_lock lock{self.mutex_, std::try_to_lock}) {
            self.mixer_.obey(self.orders_);
        }
        self.mixer_.render({reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
    }

    Listener listener_;
    std::mutex mutex_;
    Orders orders_;
    Mixer mixer_;
    AudioOutput output_{fill, this};
};

Audio::Audio(std::shared_ptr<const Content> content, Volumes volumes)
    : device_{std::make_unique<Device>(std::move(content), volumes)} {}

Audio::~Audio() = default;

bool Audio::has_device() const {
    return device_->open();
}

void Audio::set_content(std::shared_ptr<const Content> content) {
    device_->edit([&](Listener& listener, Orders& /*orders*/) { listener.set_content(std::move(content)); });
}

void Audio::set_volumes(Volumes volumes) {
    device_->edit([&](Listener& /*listener*/, Orders& orders) { orders.volumes = volumes; });
}

void Audio::hear(const Scene& scene) {
    device_->edit([&](Listener& listener, Orders& orders) { listener.hear(scene, orders); });
}

void Audio::play_title() {
    device_->edit([](Listener& listener, Orders& orders) { listener.play_title(orders); });
}

void Audio::play(MenuSound sound) {
    device_->edit([&](Listener& listener, Orders& orders) { listener.play(sound, orders); });
}

}  // namespace sz
