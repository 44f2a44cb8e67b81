#include "tests/support/match.hpp"

#include "tests/support/content.hpp"

namespace sz {
namespace {

KeyPair seeded_keys(Random& random) {
    return KeyPair::from_secret(sha256(bytes_of(std::to_string(random.next()))));
}

}  // namespace

std::optional<Refusal> Player::refusal() const {
    const auto& ending = client.session().ending();
    return ending ? ending->refusal : std::nullopt;
}

Match::Match(MatchOptions options)
    : options_{std::move(options)}, random_{options_.seed}, server_keys_{seeded_keys(random_)} {
    policy_ = {.content = options_.content != nullptr ? pack_content(*options_.content).value() : packed_game_content(),
               .stage = options_.stage,
               .seed = options_.seed};
    if (options_.policy) {
        options_.policy(policy_);
    }
    restart_server();
    for (int i = 0; i < options_.pilots; ++i) {
        join();
    }
}

void Match::stop_server() {
    server_->shut_down();
    play_for(500ms);
    server_link_.reset();
}

void Match::restart_server(const std::function<void(Policy&)>& change) {
    if (server_) {
        take_news();
    }
    if (change) {
        change(policy_);
    }
    server_link_.reset();
    server_link_ = network.attach(server_endpoint);
    server_.emplace(server_keys_, policy_);
    states_.clear();
    for (const auto& [slot, saved] : checkpoints) {
        const auto& content = *saved->content->content;
        server_->restore({decode_record(encode_record(saved->record)).value(),
                          decode_exact(encode_exact(*saved->exact, content), content), saved->content},
                         false, now);
    }
}

void Match::take_news() {
    for (auto& item : server_->take_news()) {
        const auto* saved = std::get_if<CheckpointNews>(&item);
        if (saved == nullptr) {
            news.push_back(std::move(item));
        } else if (disk_works && saved->checkpoint) {
            checkpoints[saved->slot] = saved->checkpoint;
            server_->note_stored(saved->slot);
        } else if (disk_works) {
            checkpoints.erase(saved->slot);
        }
    }
}

Invitation Match::invitation(std::string name) {
    return {.server = server_endpoint,
            .identity = seeded_keys(random_),
            .name = std::move(name),
            .content = packed_game_content()};
}

Player& Match::join(Invitation invitation, const std::optional<ClientOptions>& options, std::optional<Ip> from) {
    const auto number = static_cast<std::uint16_t>(players_.size());
    const auto pilot_seed = random_.next();
    const auto link_seed = random_.next();
    const Endpoint endpoint{from.value_or(Ip{0x0a010000U + number}), static_cast<std::uint16_t>(10000 + number)};
    // NOLINTNEXTLINE(modernize-make-unique): neither member can be moved, so they must be made in place.
    players_.emplace_back(new Player{
        Client{std::move(invitation), options.value_or(ClientOptions{options_.scenes, Autopilot{pilot_seed}}), now},
        BadLink{network.attach(endpoint), options_.link, link_seed}});
    return *players_.back();
}

Player& Match::enter(Invitation invitation, std::optional<Ip> from) {
    auto& player = join(std::move(invitation), {}, from);
    std::ignore = play_until([&] { return player.status() == Status::ended || player.client.confirmed() != nullptr; });
    return player;
}

void Match::frame() {
    server_turn_ = !server_turn_;
    now += server_turn_ ? tick_duration / 2 : tick_duration - tick_duration / 2;
    if (server_turn_ && server_link_) {
        pump(*server_link_, *server_, now, [&] { server_->tick(now, wall); });
        take_news();
        if (remember_states && !server_->rooms().empty()) {
            states_.push_front(state());
            states_.resize(std::min<std::size_t>(states_.size(), 128));
        }
    }
    for (const auto& player : players_) {
        if (!player->frozen) {
            pump(player->link, player->client, now, [&] {
                player->client.update(now);
                if (player->tamper) {
                    player->tamper(player->client.outbox());
                }
            });
            player->scene = player->client.scene();
        }
    }
    if (each_frame) {
        each_frame();
    }
}

void Match::play_for(Duration time) {
    std::ignore = play_until([] { return false; }, time);
}

bool Match::play_until(const std::function<bool()>& done, Duration at_most) {
    for (const auto end = now + at_most; now < end && !done();) {
        frame();
    }
    return done();
}

Report Match::report() const {
    Report total;
    for (const auto& player : players_) {
        total += player->client.report();
    }
    return total;
}

std::vector<RunResult> Match::results() const {
    std::vector<RunResult> all;
    for (const auto& item : news) {
        if (const auto* result = std::get_if<RunResult>(&item)) {
            all.push_back(*result);
        }
    }
    return all;
}

bool Match::in_step(int index) const {
    const auto* confirmed = players_.at(index)->client.confirmed();
    const auto then = confirmed != nullptr ? std::ranges::find(states_, confirmed->tick, &State::tick) : states_.end();
    return then != states_.end() && *then == *confirmed;
}

}  // namespace sz
