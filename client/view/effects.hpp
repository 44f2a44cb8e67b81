#pragma once

#include <unordered_map>

#include "client/view/particles.hpp"
#include "client/view/reactions.hpp"

namespace sz {

/// Turns happenings into things that last longer than a frame.
class Effects {
public:
    void update(Sculptures& sculptures, const Moment& now);

    [[nodiscard]] Particles& particles() { return particles_; }
    [[nodiscard]] const Reactions& reactions() const { return reactions_; }
    /// From 0 to 1. It fades more slowly than guns fire, so that steady fire never strobes.
    [[nodiscard]] float hit_flash(EntityId id) const;
    /// Adds the vessels that are going down.
    void add_sinking(std::vector<Figure>& figures) const;

private:
    struct Sinking {
        Figure figure;
        float age = 0;
    };

    void fade(const Moment& now);
    void smoulder(const Moment& now);
    void show(Sculptures& sculptures, const Moment& now, const Happening& happening);
    void destroy(Sculptures& sculptures, const Moment& now, const Happening& happening);

    Particles particles_;
    Reactions reactions_;
    std::unordered_map<EntityId, float> hit_flashes_;
    std::vector<Sinking> sinking_;
};

}  // namespace sz
