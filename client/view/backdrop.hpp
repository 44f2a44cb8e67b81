#pragma once

#include <future>
#include <optional>

#include "client/view/moment.hpp"
#include "client/view/painter.hpp"

namespace sz {

inline constexpr float grid_spacing = 50;

/// The sky and the ground's colour. Only the first sky is waited for: any other is baked on a thread, if possible
/// while the stage before it is still being flown, and fades in when it is ready.
class Backdrop {
public:
    void draw(Painter& painter, const Moment& now);

private:
    struct Baked {
        SkyRef sky;
        float density = 1;
        std::shared_ptr<const Picture> picture;
    };

    void choose(const Moment& now, float density);

    std::optional<Baked> shown_;
    std::optional<Baked> leaving_;
    std::optional<Baked> spare_;
    std::future<Baked> baking_;
    float fade_ = 0;  ///< What is left of `leaving_`.
};

/// The grid, and whatever floats or glows on it.
void draw_ground(Painter& painter, const Moment& now);

/// Stars that streak past, and the weather.
void draw_air(Painter& painter, const Moment& now);

/// The corners of the duel's tunnel at its far end.
[[nodiscard]] std::array<glm::vec3, 4> tunnel_end(const Moment& now);

/// The duel's tunnel, with the marks that show where each orb is and where it will arrive.
void draw_tunnel(Painter& painter, const Moment& now, float opacity);

/// The ground and the tunnel above are made to be seen from a cockpit. A free camera gets plain lines in their place.
void draw_survey_lines(Painter& painter, const Moment& now, float tunnel_opacity);

}  // namespace sz
