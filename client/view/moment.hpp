#pragma once

#include "client/link/scene.hpp"
#include "client/view/camera.hpp"
#include "client/view/palette.hpp"

namespace sz {

/// A ship in the viewer's own plane would be invisible, so a cockpit sees teammates this far ahead.
inline constexpr float teammate_depth = 110;

/// Where a camera shows the ships' plane.
[[nodiscard]] inline float ships_depth(const Camera& camera) {
    return camera.facing ? 0 : teammate_depth;
}

[[nodiscard]] inline float in_seconds(Ticks span) {
    return static_cast<float>(Seconds{span}.count());
}

/// What a quality tier can afford.
struct Detail {
    float world_lines;  ///< The most rows of pixels that the world gets.
    float fine_size;    ///< A mesh this large on screen gets its inner edges, and a halo for each part.
    int stars;
    float particles;    ///< The share of each effect's particles that are made.
    float widest_glow;  ///< Large soft sprites are what costs most without a GPU.
    bool edge_glow;
    float halo_reach = 1;  ///< Scales the halos and lamps of meshes.
    float crowding = 0;    ///< From 0 in a thin sky to 1 in a full one.
};

/// In a crowd each thing gets less, which is both quicker to draw and easier to read.
[[nodiscard]] constexpr Detail detail_of(Quality quality, std::size_t hostiles = 0) {
    constexpr std::array<Detail, 3> tiers{
        {{405, 48, 260, 0.5F, 90, false}, {720, 30, 500, 0.7F, 130, false}, {4320, 15, 1000, 1, 320, true}}};
    auto detail = tiers[static_cast<std::size_t>(quality)];
    detail.crowding = ease(20, 70, static_cast<float>(hostiles));
    const float crowding = detail.crowding * (quality == Quality::high ? 0.4F : 1);
    detail.fine_size *= 1 + crowding;
    detail.particles *= 1 - 0.35F * crowding;
    detail.widest_glow *= 1 - 0.4F * crowding;
    detail.halo_reach = 1 - 0.38F * crowding;
    return detail;
}

/// All that the parts of the view share while they draw one frame.
struct Moment {
    const Scene& scene;
    const Content& content;
    const ViewOptions& options;
    Detail detail;
    const ShipView* own;  ///< None if the room has no ship.
    Camera camera;
    glm::vec2 size;
    glm::vec2 reticle;
    float time;     ///< For animations. It wraps, so that it stays exact.
    float step;     ///< Seconds since the frame before.
    double travel;  ///< How far the ground has scrolled.
    float warp;     ///< From 0 in a sector to 1 between two.

    [[nodiscard]] Ink tint(Ink colour) const { return adapted(colour, options.palette); }
    [[nodiscard]] Ink tint(Colour colour) const { return tint(ink(colour.raw)); }
    [[nodiscard]] Ink tint(Seat seat) const { return seat_ink(seat, options.palette); }
    [[nodiscard]] bool is_own(std::optional<Seat> seat) const { return seat && seat == scene.seat; }
    [[nodiscard]] const Sky& sky() const { return content[content[scene.run.stage].sky]; }
    /// The colour of splashes and wakes.
    [[nodiscard]] Ink foam() const { return ink(sky().ground == Ground::lava ? 0xffa040 : 0xa0d8ff); }
    [[nodiscard]] const Boss* boss() const { return scene.run.boss ? &content[*scene.run.boss] : nullptr; }
    [[nodiscard]] const BossPhase* boss_phase() const {
        return scene.run.boss ? &boss()->phases[std::min<std::size_t>(scene.run.boss_phase, boss()->phases.size() - 1)]
                              : nullptr;
    }
    [[nodiscard]] float scroll() const { return content.rules.arena.scroll.as_float(); }
    [[nodiscard]] float seconds_since(Tick tick) const {
        return static_cast<float>(scene.seconds - Seconds{tick.time_since_epoch()}.count());
    }
    /// Of the viewer's own guns, from 0 to 1.
    [[nodiscard]] float heat() const {
        return own == nullptr
                   ? 0
                   : saturate(-seconds_since(own->ship.guns_cool) / in_seconds(content.rules.laser.heat_limit));
    }
    /// From 0 to 1 and back. With flashes off it stands still.
    [[nodiscard]] float throb(float each_second) const {
        return options.flashes ? 0.5F + 0.5F * std::sin(time * each_second * full_turn) : 0.7F;
    }
    [[nodiscard]] bool in_view(glm::vec2 place, float margin) const {
        return Box{0, 0, size.x, size.y}.grown(margin).holds(place);
    }
    /// Where a pilot's ship is drawn. The viewer's own is just under the canopy.
    [[nodiscard]] glm::vec3 place_of(Seat seat) const {
        const auto& ship = scene.ships[seat];
        return !ship || is_own(seat) ? camera.eye + glm::vec3{0, -7, 18}
                                     : glm::vec3{ship->position, ships_depth(camera)};
    }
};

[[nodiscard]] inline float share_of(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? saturate(static_cast<float>(part) / static_cast<float>(whole)) : 0;
}

[[nodiscard]] inline bool under_water(const HostileView& hostile) {
    return hostile.position.y < -4;
}

}  // namespace sz
