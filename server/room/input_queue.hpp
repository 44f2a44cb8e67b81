#pragma once

#include "common/wire/stream.hpp"

namespace sz {

/// One pilot's inputs, waiting for their ticks. Each tick takes exactly one, so sending faster gains nothing.
class InputQueue {
public:
    static constexpr Ticks reach{127};
    /// A missing input repeats the last one for this long, and then the controls are let go.
    static constexpr Ticks patience{30};

    /// Keeps those that are for a tick after `stepped`, within reach, and not already given. False if none was in time.
    bool add(const InputPacket& packet, Tick stepped) {
        bool any = packet.inputs.empty();
        auto tick = packet.newest - Ticks{std::ssize(packet.inputs)};
        for (const auto& input : packet.inputs) {
            tick += Ticks{1};
            if (tick > stepped && tick <= stepped + reach) {
                any = true;
                if (auto& slot = slot_of(tick); slot.tick != tick) {
                    slot = {tick, input};
                }
            }
        }
        return any;
    }

    [[nodiscard]] PilotInput take(Tick tick) {
        if (const auto& slot = slot_of(tick); slot.tick == tick) {
            last_ = slot;
        }
        return tick - last_.tick <= patience ? last_.input : PilotInput{};
    }

private:
    struct Slot {
        Tick tick{};
        PilotInput input;
    };
    Slot& slot_of(Tick tick) { return slots_[static_cast<std::size_t>(number_of(tick)) % slots_.size()]; }

    std::array<Slot, reach.count() + 1> slots_{};
    Slot last_;
};

}  // namespace sz
