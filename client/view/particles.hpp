#pragma once

#include "client/view/figure.hpp"
#include "client/view/flash_limit.hpp"
#include "common/base/random.hpp"

namespace sz {

struct Particle {
    enum class Kind {
        spark,  ///< A streak along its velocity.
        edge,   ///< A tumbling line, from `-span` to `span`.
        shard,  ///< A tumbling triangle.
        fire,
        smoke,
        flare,   ///< A flash of light.
        shock,   ///< A ring that faces the viewer.
        ripple,  ///< A ring on the sea.
        spray,   ///< Water, which falls back.
        beam,    ///< From its place to `span` away.
    };
    Kind kind{};
    glm::vec3 position{};
    glm::vec3 velocity{};
    Ink colour = inks::white;
    float size = 1;
    float life = 1;
    glm::vec3 span{};
    float age = 0;  ///< Below zero, it is yet to appear.
    float twist = 0;
};

void draw_particle(Painter& painter, const Moment& now, const Particle& particle);

/// Every particle in flight, and the recipes that make them.
class Particles {
public:
    static constexpr std::size_t capacity = 1400;

    [[nodiscard]] const std::vector<Particle>& all() const { return particles_; }
    void advance(const Moment& now);
    [[nodiscard]] FlashLimit& flash_limit() { return flash_limit_; }

    /// Does nothing if there is no room.
    void add(Particle particle);
    void sparks(glm::vec3 place, Ink colour, int count, float speed);
    /// These two keep to the flash limit. An explosion gives the share of its radius that it was allowed.
    void flare(glm::vec3 place, float radius, Ink colour, float life);
    float explosion(glm::vec3 place, float radius, Ink colour, float delay = 0);

    void splash(glm::vec3 place, float radius);
    /// The figure's own edges fly apart: the usual number of them, times `share`.
    void shatter(const Figure& figure, float share);
    /// Call it each frame for something on fire. `fierceness` is from 0 to 1.
    void burn(glm::vec3 place, float radius, float fierceness);

    /// Whether something that happens this many times a second does so in this frame.
    [[nodiscard]] bool now_and_then(float each_second) { return random_.uniform() < each_second * step_ * share_; }
    /// A place within a cube of half-side 1.
    [[nodiscard]] glm::vec3 jitter();

private:
    [[nodiscard]] int thinned(int count) const;
    /// The share of its radius that the flash limit leaves to a burst of light.
    [[nodiscard]] float allowed_share(glm::vec3 place, float radius, float delay = 0);

    std::vector<Particle> particles_;
    FlashLimit flash_limit_;
    Camera camera_;
    Random random_{1};
    float share_ = 1;
    float step_ = 0;
    Ink foam_{};
};

}  // namespace sz
