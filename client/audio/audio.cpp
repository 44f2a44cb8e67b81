#include "client/audio/audio.hpp"

#include <mutex>

#include <SDL.h>
#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

#include "client/audio/listener.hpp"
#include "client/audio/mixer.hpp"

namespace sz {

/// The two threads share only the orders.
class Audio::Device {
public:
    Device(std::shared_ptr<const Content> content, Volumes volumes)
        : listener_{std::move(content)}, orders_{.volumes = volumes} {
        constexpr int buffer_frames = 1024;   // 23 ms, which rides out a busy software renderer.
        constexpr int no_format_changes = 0;  // SDL converts for a device that wants another format.
        started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        open_ = started_ &&
                Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, no_format_changes) == 0;
        if (open_) {
            Mix_HookMusic(fill, this);
        } else {
            spdlog::warn("playing without sound: {}", SDL_GetError());
        }
    }
    ~Device() {
        if (open_) {
            Mix_HookMusic(nullptr, nullptr);
            Mix_CloseAudio();
        }
        if (started_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] bool open() const { return open_; }

    /// Calls `change(listener, orders)`, unless there is nothing to play on.
    template <class Change>
    void edit(Change change) {
        if (open_) {
            const std::scoped_lock lock{mutex_};
            change(listener_, orders_);
        }
    }

private:
    static void fill(void* device, Uint8* stream, int bytes) {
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
    bool started_ = false;
    bool open_ = false;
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
