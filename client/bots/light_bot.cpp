#include "client/bots/bot.hpp"
#include "common/base/maths.hpp"

namespace sz {
namespace {

class LightBot final : public Bot {
public:
    LightBot(Invitation invitation, std::unique_ptr<Transport> transport, Instant now)
        : transport_{std::move(transport)},
          session_{std::move(invitation), now},
          phase_{static_cast<int>(random_number() % 65536)} {}

    void turn(Instant now) override {
        clock_.advance(now);
        pump(*transport_, *this, now, [&] {
            session_.update(now);
            send_inputs(now);
        });
    }
    void quit() override { session_.quit(); }
    [[nodiscard]] const Session& session() const override { return session_; }
    [[nodiscard]] Report report() const override { return report_of(session_) += counts_; }

    Outbox& outbox() { return session_.outbox(); }

    void receive(const NetEvent& event, Instant now) {
        const auto arrival = session_.receive(event, now);
        const auto* message = arrival ? std::get_if<ServerMessage>(&*arrival) : nullptr;
        if (message == nullptr) {
            ByteView bytes = arrival ? std::get<StreamPacket>(*arrival).bytes : ByteView{};
            if (const auto feedback = newest_ ? take_feedback(bytes) : std::unexpected{DecodeError::unknown_baseline}) {
                clock_.hear(*feedback, acknowledge(bytes));
            }
        } else if (const auto* bulk = std::get_if<BulkSnapshot>(message)) {
            acknowledge(bulk->snapshot);
        } else if (std::holds_alternative<Welcome>(*message)) {
            newest_.reset();
            clock_ = {};
            sent_until_ = {};
            session_.send(Ready{});
        }
    }

private:
    Tick acknowledge(ByteView snapshot) {
        ++counts_.snapshots;
        counts_.snapshot_bytes += std::ssize(snapshot);
        const auto tick = peek_tick(snapshot, newest_.value_or(Tick{})).value_or(Tick{});
        newest_ = std::max(newest_.value_or(tick), tick);
        return tick;
    }

    /// Sweeps the stick and the reticle at unrelated rates, so that every tick's input differs, and holds the trigger.
    [[nodiscard]] PilotInput input_at(Tick tick) const {
        const auto wave = [&](int most, int rate) {
            return most * sine(from_raw<Angle>((number_of(tick) + phase_) * rate % 65536)) / trig_one;
        };
        return {.steer = {wave(max_steer, 311), wave(max_steer / 2, 457)},
                .aim = {wave(180, 233), wave(70, 379) + 20},
                .fire = true};
    }

    void send_inputs(Instant now) {
        const auto ahead = clock_.ahead();
        const auto tick = ahead ? std::chrono::floor<Ticks>(*ahead) : Tick{};
        if (!newest_ || (tick - sent_until_ < packet_interval && now < next_packet_)) {
            return;
        }
        InputPacket packet{clock_.stamp(), newest_, tick, {}, session_.loss() > 0};
        for (auto back = packet_interval + clock_.margin(); ahead && back > Ticks{};) {
            packet.inputs.push_back(input_at(tick - --back));
        }
        session_.send_stream(encode(packet));
        sent_until_ = tick;
        next_packet_ = now + 60ms;
    }

    std::unique_ptr<Transport> transport_;
    Session session_;
    Clock clock_;
    int phase_;
    std::optional<Tick> newest_;
    Tick sent_until_{};
    Instant next_packet_{};
    Report counts_;
};

}  // namespace

std::unique_ptr<Bot> make_light_bot(Invitation invitation, std::unique_ptr<Transport> transport, Instant now) {
    return std::make_unique<LightBot>(std::move(invitation), std::move(transport), now);
}

}  // namespace sz
