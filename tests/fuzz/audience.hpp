#pragma once

#include "client/audio/listener.hpp"
#include "client/audio/mixer.hpp"
#include "client/view/cockpit_view.hpp"

namespace sz {

/// Draws and sounds scenes, with no window or device. Making one bakes a sky, which is slow.
class Audience {
public:
    explicit Audience(std::shared_ptr<const Content> content);

    void watch(const Scene& scene);
    void hear(SoundRef sound);

private:
    void render_sound();

    std::shared_ptr<const Content> content_;
    Canvas canvas_;
    CockpitView view_;
    Listener listener_;
    Orders orders_;
    Mixer mixer_;
};

}  // namespace sz
