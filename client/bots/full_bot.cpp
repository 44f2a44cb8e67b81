#include "client/bots/bot.hpp"

namespace sz {
namespace {

class FullBot final : public Bot {
public:
    FullBot(Invitation invitation, std::unique_ptr<Transport> transport, Trace trace, Instant now)
        : transport_{std::move(transport)},
          client_{std::move(invitation),
                  {.scenes = false, .autopilot = Autopilot{random_number()}, .trace = std::move(trace)},
                  now} {}

    void turn(Instant now) override {
        pump(*transport_, client_, now, [&] {
            client_.update(now);
            get_ready(now);
        });
    }
    void quit() override { client_.quit(); }
    [[nodiscard]] const Session& session() const override { return client_.session(); }
    [[nodiscard]] Report report() const override { return client_.report(); }

private:
    /// It lets the results stand for a few seconds, in case people are reading them.
    void get_ready(Instant now) {
        const auto* state = client_.confirmed();
        const auto* self = client_.roster().find(client_.member());
        if (state != nullptr && self != nullptr && !self->ready && !state->run.under_way() && now >= next_ready_ &&
            state->tick - state->run.since > (state->run.over() ? 5s : 0s)) {
            client_.send(Ready{});
            next_ready_ = now + 1s;
        }
    }

    std::unique_ptr<Transport> transport_;
    Client client_;
    Instant next_ready_{};
};

}  // namespace

std::unique_ptr<Bot> make_full_bot(Invitation invitation, std::unique_ptr<Transport> transport, Trace trace,
                                   Instant now) {
    return std::make_unique<FullBot>(std::move(invitation), std::move(transport), std::move(trace), now);
}

}  // namespace sz
