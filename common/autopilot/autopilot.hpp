#pragma once

#include "common/base/random.hpp"
#include "common/sim/state.hpp"

namespace sz {

/// How well an autopilot flies. The balance figures in the docs are measured with these.
struct Skill {
    Ticks reaction{};   ///< Before it sees a new threat or turns to a new target.
    int aim_error = 0;  ///< The most by which its reticle wanders, as an `Aim`.
    int aim_speed = 0;  ///< The most that its reticle moves in a tick.
    /// The percentage of threats that it notices, and of chances to roll, lock or bomb that it takes.
    int attention = 0;

    bool operator==(const Skill&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("reaction", reaction, between(Ticks{1}, 10s)), field("aim_error", aim_error, between(0, max_aim)),
                field("aim_speed", aim_speed, between(0, max_aim)), field("attention", attention, between(0, 100)));
    }
};

inline constexpr Skill novice_skill{.reaction = Ticks{38}, .aim_error = 48, .aim_speed = 5, .attention = 35};
inline constexpr Skill wingmate_skill{.reaction = Ticks{20}, .aim_error = 20, .aim_speed = 9, .attention = 75};
inline constexpr Skill expert_skill{.reaction = Ticks{12}, .aim_error = 9, .aim_speed = 16, .attention = 95};

/// What an autopilot looks at. It uses nothing that a pilot in that seat could not know.
struct Outlook {
    const State& state;
    const Content& content;
    Seat seat;
    const Ship& ship;
    const Skill& skill;
};

/// State in, input out. It flies the bots, the wingmates and the title screen.
class Autopilot {
public:
    Autopilot() = default;
    explicit Autopilot(std::uint64_t seed, Skill skill = expert_skill) : skill_{skill}, random_{seed} {}

    /// The input for the tick after the state's.
    [[nodiscard]] PilotInput decide(const State& state, Seat seat, const Content& content);

    bool operator==(const Autopilot&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        constexpr auto anywhere = plus_or_minus(std::numeric_limits<int>::max());
        archive(field("skill", skill_), field("random", random_), field("input", input_), field("target", target_),
                field("goal", goal_, anywhere), field("wander", wander_, anywhere),
                field("error", error_, plus_or_minus(max_aim)), field("attentive", attentive_),
                field("thinks_in", thinks_in_, between(0, 600)), field("locking_for", locking_for_, between(0, 600)));
    }

private:
    void think(const Outlook& outlook);
    void aim(const Outlook& outlook);

    Skill skill_ = expert_skill;
    Random random_;
    PilotInput input_;
    std::optional<EntityId> target_;
    Spot goal_;
    Spot wander_;
    Aim error_;
    bool attentive_ = false;
    int thinks_in_ = 0;
    int locking_for_ = 0;
};

}  // namespace sz
