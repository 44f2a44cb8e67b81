#pragma once

#include "client/view/flash_limit.hpp"
#include "client/view/moment.hpp"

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

    void fade(float step);
    void react(const Moment& now, const Happening& happening, FlashLimit& limit);
    void jolt(float strength) { shake = std::max(shake, std::min(strength, 1.0F)); }
    void mark_kill(const Moment& now, const KillView& kill);
};

}  // namespace sz
