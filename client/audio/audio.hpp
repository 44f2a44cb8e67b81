#pragma once

#include <memory>

#include "client/audio/orders.hpp"
#include "client/link/scene.hpp"

namespace sz {

/// All of the game's sound. Make one, and call it from one thread. Every call returns at once, since the synthesis
/// runs on SDL's audio thread.
class Audio {
public:
    /// Starts SDL's audio and opens the default device. While there is none, the game plays silently.
    explicit Audio(std::shared_ptr<const Content> content, Volumes volumes = {});
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    [[nodiscard]] bool has_device() const;

    /// For when a server sends its own. Giving the same content again does nothing.
    void set_content(std::shared_ptr<const Content> content);
    void set_volumes(Volumes volumes);

    /// Sounds the scene's happenings and warnings, and fades to the music that suits its run. Call it once for each
    /// scene. A scene of any content but the latest given here is ignored.
    void hear(const Scene& scene);
    /// Fades to the title music, until the next scene is heard. It may be called every frame.
    void play_title();
    void play(MenuSound sound);

private:
    class Device;
    std::unique_ptr<Device> device_;
};

}  // namespace sz
