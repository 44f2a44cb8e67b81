#pragma once

// Everything from outside that can change a world. With its seed and the pilots' inputs, these repeat a run exactly.

#include "common/sim/ids.hpp"
#include "common/sim/input.hpp"
#include "common/sim/run.hpp"

namespace sz {

enum class Presence { gone, here, away, bot };
constexpr auto names_of(Presence /*presence*/) {
    return words("gone", "here", "away", "bot");
}

/// A pilot takes a seat, leaves it, loses the link or returns.
struct SeatOrder {
    static constexpr std::string_view kind = "seat";
    Seat seat{};
    Presence presence{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("presence", presence));
    }
};

/// Goes to the lobby with this setup, leaving any run.
struct SetupOrder {
    static constexpr std::string_view kind = "setup";
    Setup setup;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("setup", setup));
    }
};

enum class Readiness { nobody, some, all };
constexpr auto names_of(Readiness /*readiness*/) {
    return words("nobody", "some", "all");
}

/// Between runs: all starts the next at once, and some starts a countdown.
struct ReadyOrder {
    static constexpr std::string_view kind = "ready";
    Readiness readiness{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("readiness", readiness));
    }
};

struct PickOrder {
    static constexpr std::string_view kind = "pick";
    Seat seat{};
    UpgradeRef upgrade;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("upgrade", upgrade));
    }
};

/// A person skips the lesson that the stage is waiting on.
struct SkipOrder {
    static constexpr std::string_view kind = "skip";
    Seat seat{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat));
    }
};

using Order = std::variant<SeatOrder, SetupOrder, ReadyOrder, PickOrder, SkipOrder>;
using CrewInputs = PerSeat<PilotInput>;

}  // namespace sz
