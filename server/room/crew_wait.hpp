#pragma once

#include "common/wire/messages.hpp"

namespace sz {

/// The pause of a room that has come back from a checkpoint. It counts down once more than half of the crew is back.
class CrewWait {
public:
    /// With nobody back by then, the room is given up.
    static constexpr Duration held_for = 10min;

    struct Timing {
        Duration countdown;
        std::optional<Duration>
            patience;  ///< How long those who are back wait for the rest; with none, until they say.
    };
    /// Clients come back by themselves, within a second or so of each other.
    static constexpr Timing after_restart{1200ms, 20s};
    /// A player has just chosen Continue, and any guests must be fetched.
    static constexpr Timing after_continue{3s, std::nullopt};

    CrewWait(Timing timing, Instant now) : timing_{timing}, gives_up_{now + held_for} {}

    /// Call it each turn.
    void update(int back, int crew, Instant now) {
        if (back == 0) {
            first_back_.reset();
            ends_.reset();
            impatient_ = false;
        } else if (first_back_ = first_back_.value_or(now);
                   !ends_ &&
                   (2 * back > crew || impatient_ || (timing_.patience && now - *first_back_ >= *timing_.patience))) {
            // A crew that comes back together counts from its first pilot, and its last still gets some warning.
            const bool together = now - *first_back_ < timing_.countdown;
            ends_ = together ? std::max(*first_back_ + timing_.countdown, now + timing_.countdown / 3) : now + 3s;
        }
        shown_ = {back, crew};
        if (ends_) {
            shown_.seconds =
                static_cast<int>(std::chrono::ceil<std::chrono::seconds>(std::max(*ends_ - now, Duration{})).count());
        }
    }
    /// Someone who is back will wait no longer.
    void go_on() { impatient_ = true; }

    [[nodiscard]] bool is_over() const { return shown_.seconds == 0; }
    [[nodiscard]] bool is_given_up(Instant now) const {
        return shown_.crew == 0 || (shown_.back == 0 && now >= gives_up_);
    }
    [[nodiscard]] const Resuming& shown() const { return shown_; }

private:
    Timing timing_;
    Instant gives_up_;
    std::optional<Instant> first_back_;
    std::optional<Instant> ends_;
    bool impatient_ = false;
    Resuming shown_;
};

}  // namespace sz
