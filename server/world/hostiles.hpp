#pragma once

#include "server/world/world.hpp"

namespace sz {

/// Nothing fires from so near that a pilot could not react.
inline constexpr Length point_blank = units(130);

/// Lets each hostile that is not doomed decide what it will do one horizon from now.
void plan_hostiles(World& world);

/// One hostile, as it makes up its mind.
struct Planner {
    World& world;
    const Hostile& hostile;
    const Enemy& enemy;
    Mind& mind;

    /// Where, and how fast, it will be when a plan made now takes effect.
    [[nodiscard]] Position place() const;
    [[nodiscard]] Velocity velocity() const;
    [[nodiscard]] Speed paced(Speed speed) const;
    /// The pilot whom it is after. It picks another if that one is down or gone.
    [[nodiscard]] std::optional<Seat> victim() const;
    /// The shortest that a plan may last, since a hostile holds only one that is pending.
    [[nodiscard]] Ticks leg() const;

    /// Publishes a plan, and sleeps until it has run for `lasting`.
    void steer(const Course& course, Ticks lasting, Stance stance = Stance::open) const;
    /// Glides to a place, and stays there for `rest`.
    void glide(Position to, Ticks taking, Ticks rest = {}, Stance stance = Stance::open) const;
    /// Changes velocity over one leg.
    void turn(Velocity to, Ticks lasting, Stance stance = Stance::open) const;
};

/// Each publishes the move's next leg and gives true, or gives false if the move is over. See server/world/moves.
[[nodiscard]] bool plan_leg(const Planner& planner, const Cruise& move);
[[nodiscard]] bool plan_leg(const Planner& planner, const Hover& move);
[[nodiscard]] bool plan_leg(const Planner& planner, const Chase& move);
[[nodiscard]] bool plan_leg(const Planner& planner, const Latch& move);
[[nodiscard]] bool plan_leg(const Planner& planner, const Surface& move);
[[nodiscard]] bool plan_leg(const Planner& planner, const Rally& move);
[[nodiscard]] bool plan_leg(const Planner& planner, const Paddle& move);

void use_hostile_weapons(const Planner& planner);
void heal_others(const Planner& planner, const Heal& heal);

}  // namespace sz
