#pragma once

#include <unordered_map>

#include "client/view/particles.hpp"

namespace sz {

/// Words that rise from a place in the world.
struct PopUp {
    static constexpr float life = 1.1F;
    std::string text;
    glm::vec3 position{};
    Ink colour{};
    float age = 0;
};

/// Where something reached the viewer's own ship.
struct Impact {
    static constexpr float life = 0.9F;
    glm::vec2 side{};  ///< A direction on screen.
    bool deflected = false;
    float age = 0;
};

/// What the viewer's own ship is going through. Each number fades from 1 to 0.
struct Reactions {
    float shake = 0;
    float recoil = 0;    ///< The guns have fired.
    float hit_mark = 0;  ///< A shot has told.
    float kill_mark = 0;
    float lock_mark = 0;
    float hurt = 0;
    float breach = 0;
    Ink flash{};  ///< Over the whole world.
    std::vector<Impact> impacts;
    std::vector<PopUp> pop_ups;
    std::string notice;  ///< One line about the crew or the ship.
    Ink notice_colour{};
    float notice_seconds = 0;
};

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
    void show_in_world(Sculptures& sculptures, const Moment& now, const Happening& happening);
    void show_to_pilot(const Moment& now, const Happening& happening);
    void show_to_crew(const Moment& now, const Happening& happening);
    void destroy(Sculptures& sculptures, const Moment& now, const Happening& happening);
    void flash(const Moment& now, Ink colour);
    void jolt(float strength) { reactions_.shake = std::max(reactions_.shake, std::min(strength, 1.0F)); }
    void announce(std::string words, Ink colour);
    void pop_up(std::string words, glm::vec3 place, Ink colour);

    Particles particles_;
    Reactions reactions_;
    std::unordered_map<EntityId, float> hit_flashes_;
    std::vector<Sinking> sinking_;
    float since_flash_ = 1;
};

}  // namespace sz
