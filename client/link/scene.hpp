#pragma once

// What one cockpit sees and hears at one instant. The link fills it in; the view and the audio only read it.

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "common/sim/state.hpp"

namespace sz {

/// In world units.
[[nodiscard]] inline glm::vec3 to_glm(Position place) {
    return {place.x.as_float(), place.y.as_float(), place.z.as_float()};
}

struct ShipView {
    std::string name;
    glm::vec2 position{};  ///< In the plane z = 0.
    glm::vec2 velocity{};  ///< Units a second.
    glm::vec2 aim{};       ///< The slope of the reticle's ray: x / z and y / z.
    float roll = 0;        ///< How far through a roll it is, from 0 to 1; 0 when it is not rolling.
    bool safe = false;     ///< Just arrived, rescued or hit.
    bool away = false;     ///< Its pilot's link is down.
    Ship ship;             ///< Shield, bombs, timers and the rest. Compare its ticks with `Scene::tick`.
};

struct HostileView {
    EntityId id{};
    EnemyRef kind;
    std::optional<int> part;  ///< Its place in `Scene::run.boss`.
    glm::vec3 position{};
    glm::vec3 velocity{};  ///< Units a second.
    float age = 0;         ///< Seconds since it entered the world.
    float health = 1;      ///< From 0 to 1, as this pilot knows it.
    float charge = 0;      ///< Rises from 0 to 1 while a weapon's telegraph runs.
    float rearing = 0;     ///< Rises from 0 to 1 just before it turns on a pilot.
    Stance stance = Stance::open;
    std::optional<Seat> target;
    bool burning = false;    ///< A teammate has killed it, and it is about to burst.
    bool shielded = false;   ///< Its shield is up, facing `target`.
    bool crossfire = false;  ///< This pilot's hits on it count double.
    int locks = 0;           ///< This pilot's missile locks on it.
    /// If it is on course to strike this pilot, the seconds until it does.
    std::optional<float> threat;
};

struct ShotView {
    WeaponRef weapon;
    glm::vec3 position{};  ///< While `delay` runs, the muzzle.
    glm::vec3 velocity{};
    glm::vec2 target{};  ///< Where it will cross the ships' plane.
    float delay = 0;     ///< Seconds until it is fired. Only a sniper's warning line is drawn meanwhile.
    std::optional<float> threat;
};

struct RoundView {
    Seat seat{};
    RoundKind kind{};
    glm::vec2 origin{};  ///< Where its ship was. A teammate's rounds are in true places too: the view shifts them.
    glm::vec3 position{};
    glm::vec3 velocity{};
    RoundKey key;
};

/// An orb in the duel's tunnel. It is among the hostiles as well.
struct OrbView {
    glm::vec3 position{};
    std::optional<glm::vec2> arrival;  ///< Where it will reach the ships, if it is coming.
    std::optional<Seat> held_by;       ///< Returned, and gathering itself in front of this ship before it flies.
};

/// A teammate's "look here".
struct PingView {
    Seat seat{};
    glm::vec3 position{};
    float age = 0;
};

/// Something that is shown and sounded once, in the frame in which it happens.
struct Happening {
    enum class Kind {
        fired_bolt,     ///< seat
        fired_bomb,     ///< seat
        fired_missile,  ///< seat
        locked,         ///< amount: the locks now held
        rolled,         ///< seat
        hit,            ///< seat, id, enemy
        crossfire,      ///< seat, id, enemy
        blocked,        ///< seat, id, enemy: a bolt met armour or a shield
        destroyed,      ///< id, enemy, part; seat if a pilot did it
        bomb_landed,    ///< seat; amount: the blast's radius
        arrived,        ///< id, enemy
        hunting,        ///< id, enemy, seat: it turns on that pilot
        charging,       ///< id, weapon: a telegraph starts
        shot,           ///< weapon
        healed,         ///< id, enemy; from: the healer
        struck,         ///< seat; amount: the damage; from: x and y of the impact, from the ship's centre
        deflected,      ///< seat; from as for struck
        drained,        ///< seat: a leech feeds
        downed,         ///< seat
        rescued,        ///< seat
        picked_up,      ///< seat, enemy
        nova,           ///< seat
        orb_returned,   ///< seat, or none for the paddle
        orb_scored,     ///< id, enemy: the paddle missed
        breach,         ///< amount: the hull lost
        pinged,         ///< seat
        boss_arrived,
        boss_phase,
        stage_began,
        stage_cleared,
        run_won,
        run_lost,
    };
    Kind kind{};
    glm::vec3 position{};
    std::optional<Seat> seat;
    EntityId id{};
    std::optional<EnemyRef> enemy;
    std::optional<WeaponRef> weapon;
    std::optional<int> part;
    int amount = 0;
    glm::vec3 from{};
};

/// A kill that goes into the record of the cockpit's pilot. It is shown once.
struct KillView {
    glm::vec3 position{};
    EnemyRef enemy;
    int points = 0;
};

struct Scene {
    const Content* content = nullptr;
    Tick tick{};         ///< The server judges the cockpit's ship and every hostile thing at this same tick.
    double seconds = 0;  ///< The same time, with the fraction between ticks. It stands still in a pause.
    Run run;
    std::vector<Cue> cues;     ///< The stage's latest words and scenery, oldest first. Each `step` exists.
    std::optional<Seat> seat;  ///< Whose cockpit this is; none if the room has no ship.
    bool spectating = false;
    PerSeat<std::optional<ShipView>> ships;
    std::vector<HostileView> hostiles;
    std::vector<ShotView> shots;
    std::vector<RoundView> rounds;
    std::vector<OrbView> orbs;
    std::vector<PingView> pings;
    std::vector<Happening> happenings;  ///< Since the scene before.
    std::vector<KillView> kills;        ///< Since the scene before.
};

}  // namespace sz
