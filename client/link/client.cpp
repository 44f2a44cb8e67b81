#include "client/link/client.hpp"

#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "common/wire/catch_up.hpp"

namespace sz {
namespace {

PilotInput with_buttons_of(PilotInput input, const PilotInput& other) {
    for (const auto button : {&PilotInput::fire, &PilotInput::lock, &PilotInput::bomb, &PilotInput::roll}) {
        input.*button = input.*button || other.*button;
    }
    return input;
}

/// What brings a crew back to the stage that it has reached, if the server has forgotten them.
Wish wish_to_continue(const Run& run, const Content& content) {
    return {fmt::format("{}/{}", content.name(run.setup.mode), content.name(run.stage)),
            content.name(run.setup.difficulty), run.setup.wingmates, run.under_way()};
}

}  // namespace

Client::Client(Invitation invitation, ClientOptions options, Instant now)
    : options_{std::move(options)},
      session_{std::move(invitation), now},
      ledger_{options_.trace},
      sampled_{.when = now} {
    if (options_.replays != nullptr) {
        recorder_.emplace(*options_.replays);
    }
}

std::optional<Seat> Client::seat() const {
    const auto* entry = roster_.find(member_);
    return entry != nullptr ? entry->seat : std::nullopt;
}

void Client::receive(const NetEvent& event, Instant now) {
    auto arrival = session_.receive(event, now);
    if (!arrival) {
        return;
    }
    clock_.advance(now);
    if (auto* message = std::get_if<ServerMessage>(&*arrival)) {
        hear(*message, now);
        return;
    }
    ByteView bytes = std::get<StreamPacket>(*arrival).bytes;
    const auto feedback = take_feedback(bytes);
    if (feedback && synced_) {
        // The server also sends less to a client whose slow frames make its acknowledgements late.
        link_is_slow_ = feedback->thinning > 0 && (link_is_slow_ || clock_.link_queues());
        if (const auto tick = peek_tick(bytes, confirmed_->state.tick)) {
            clock_.hear(*feedback, *tick);
            take_snapshot(bytes);
        }
    }
}

void Client::hear(ServerMessage& message, Instant now) {
    std::visit(Overloaded{
                   [&](const Welcome& welcome) { greet(welcome); },
                   [&](Roster& roster) {
                       for (auto& entry : roster.members) {
                           entry.name = clean_text(entry.name, max_pilot_name_bytes);
                       }
                       if (roster_.pace == 0 && roster.pace > 0 && clock_.round_trip() > clock_.margin()) {
                           flying_since_.reset();  // The server has taken the next few steps without us.
                       }
                       roster_ = std::move(roster);
                       clock_.set_pace(roster_.pace);
                   },
                   [&](const Said& said) { chat_.add(said, roster_, now); },
                   [&](const Pinged& pinged) {
                       const auto* sender = roster_.find(pinged.from);
                       if (options_.scenes && sender != nullptr && sender->seat && !chat_.muted(pinged.from)) {
                           presenter_.add_ping(*sender->seat, pinged.ping);
                       }
                   },
                   [&](Scores& scores) {
                       for (auto& entry : scores.best) {
                           entry.crew = clean_text(entry.crew, max_crew_names_bytes);
                       }
                       scores_ = std::move(scores);
                   },
                   [&](const BulkSnapshot& bulk) { take_snapshot(bulk.snapshot); },
                   [](const Farewell& /*the session deals with it*/) {},
               },
               message);
}

void Client::greet(const Welcome& welcome) {
    member_ = welcome.you;
    decoder_.emplace(content()->sizes());
    clock_ = {};
    synced_ = false;
    flying_since_.reset();
    if (!welcome.resumed || content_ != content()) {
        confirmed_.reset();
        prediction_ = {};
        presenter_ = {};
        ledger_.drop_claims();
        chat_.unmute_all();
        if (recorder_) {
            recorder_->cut();
        }
    }
    content_ = content();
}

void Client::take_snapshot(ByteView bytes) {
    ++counts_.snapshots;
    counts_.snapshot_bytes += std::ssize(bytes);
    const auto snapshot = decoder_->decode(bytes);
    if (!snapshot) {
        // A snapshot whose baseline we lack is as good as lost. Once told, the server builds on what we acknowledge.
        missed_baseline_ = true;
        if (snapshot.error() != DecodeError::unknown_baseline) {
            session_.abandon("it sent a malformed snapshot");
        }
        return;
    }
    const auto before = synced_ ? std::optional{confirmed_->state.tick} : std::nullopt;
    if (const auto* state = std::get_if<State>(&*snapshot)) {
        take_whole(*state);
    } else {
        take_delta(std::get<Delta>(*snapshot));
    }
    if (before != confirmed_->state.tick) {
        stale_ = true;
        clock_.note_arrival(before.value_or(confirmed_->state.tick - packet_interval));
        if (options_.on_snapshot) {
            options_.on_snapshot(*snapshot, bytes.size());
        }
        if (recorder_) {
            recorder_->add(*snapshot, confirmed_->state, content_, roster_, seat());
        }
    }
}

void Client::take_whole(const State& state) {
    if (synced_ && state.tick <= confirmed_->state.tick) {
        return;
    }
    // After a crash the server goes back to its last checkpoint, and what came after that will happen anew.
    if (confirmed_ && state.tick < confirmed_->state.tick) {
        presenter_ = {};
        if (recorder_) {
            recorder_->cut();
        }
    }
    confirmed_ = Timeline{.content = content_.get(), .state = state};
    if (!std::exchange(synced_, true)) {
        // No verdict will come for what was shown before this connection, and its ticks may come round again.
        ledger_.close(Tick::max());
        kill_claims_.close(Tick::max());
        prediction_ = {};
        prediction_.rebase(*confirmed_, seat());
    }
    if (options_.scenes) {
        presenter_.restart(state, *content_);
    }
    session_.remember(wish_to_continue(state.run, *content_));
}

void Client::take_delta(const Delta& delta) {
    const auto own = seat();
    const bool narrates = options_.scenes && own;
    if (options_.scenes) {
        presenter_.add(delta);
    }
    check_ship(delta.sample.tick, delta.sample.crew);
    const auto& state = confirmed_->state;
    if (delta.sample.tick <= state.tick) {
        return;
    }
    if (delta.sample.run.since != state.run.since || delta.sample.run.setup != state.run.setup) {
        session_.remember(wish_to_continue(delta.sample.run, *content_));
    }
    const auto run_before = state.run;
    const auto record_before = own && state.crew[*own] ? state.crew[*own]->record : Record{};
    std::vector<ScoredKill> kills;
    catch_up(*confirmed_, delta, [&] {
        for (const auto& event : confirmed_->events) {
            if (narrates) {
                presenter_.round_targets().note(state.tick, event);
            }
            const auto author = author_of(event);
            const bool news = !author || (author == own && ledger_.confirm(state.tick, event));
            if (news && narrates) {
                presenter_.narrator().tell_event(event,
                                                 author || !flying_since_ ? *confirmed_ : prediction_.timeline());
            }
        }
        if (narrates) {
            presenter_.narrator().tell_deaths(*confirmed_, own);
        }
        if (own) {
            std::ranges::copy(kills_of(*own, *confirmed_, run_before), std::back_inserter(kills));
        }
    });
    if (own && state.crew[*own]) {
        confirm_kills(kills, record_before, state.crew[*own]->record);
    }
    ledger_.close(state.tick);
    kill_claims_.close(state.tick);
}

void Client::confirm_kills(std::span<const ScoredKill> kills, const Record& before, const Record& after) {
    counts_.kills += std::max(0, after.kills - before.kills);
    for (const auto& kill : kill_claims_.confirm(kills, before, after)) {
        if (options_.scenes) {
            presenter_.narrator().tell_kill(kill);
        }
    }
}

void Client::check_ship(Tick tick, const Crew& crew) {
    // A paused room repeats its tick, and there is nothing new to agree on.
    if (const auto own = seat();
        own && crew[*own] && flying_since_ && tick >= *flying_since_ && tick != confirmed_->state.tick) {
        ledger_.compare_ship(tick, *own, prediction_.first_guess(tick), *crew[*own]);
    }
}

void Client::steer(const PilotInput& input) {
    input_ = input;
    // A press while the room waits for its crew is not kept until it flies.
    pressed_ = roster_.resuming ? input : with_buttons_of(pressed_, input);
}

void Client::update(Instant now) {
    session_.update(now);
    clock_.advance(now);
    sample_link(now);
    if (recorder_ && session_.status() == Status::ended) {
        recorder_->cut();
    }
    if (!synced_) {
        return;
    }
    if (std::exchange(stale_, false)) {
        repredict();
    }
    if (const auto own = seat(); own && clock_.ahead()) {
        predict(*own, std::min(std::chrono::floor<Ticks>(*clock_.ahead()), confirmed_->state.tick + Prediction::reach));
        pick_for_autopilot();
    }
    send_inputs(now);
}

void Client::repredict() {
    const auto own = seat();
    const auto& state = predicted();
    if (own && options_.scenes) {
        presenter_.round_targets().forecast(*confirmed_, *own);
    }
    if (!own || (!options_.scenes && !options_.trace) || !state.crew[*own]) {
        prediction_.rebase(*confirmed_, own);
        return;
    }
    const auto tick = state.tick;
    const auto ship_was = state.crew[*own]->flight.position;
    std::vector<std::pair<EntityId, Position>> were;
    were.reserve(state.hostiles.size());
    for (const auto& hostile : state.hostiles) {
        were.emplace_back(hostile.id, hostile.at);
    }
    prediction_.rebase(*confirmed_, own);

    if (state.crew[*own]) {
        presenter_.fade_ship(*own, to_glm(in_plane(state.crew[*own]->flight.position - ship_was)));
    }
    for (const auto& [id, was] : were) {
        if (const auto* hostile = state.find(id); hostile != nullptr && state.tick == tick && hostile->at != was) {
            ledger_.note_moved(tick, id, was, hostile->at);
            if (options_.scenes && !(*content_)[hostile->kind].is_orb()) {
                presenter_.fade_hostile(id, to_glm(hostile->at - was));
            }
        }
    }
}

void Client::predict(Seat seat, Tick until) {
    if (!flying_since_) {
        // Inputs for the ticks on the way there would reach the server too late.
        prediction_.skip_to(until, seat);
        flying_since_ = prediction_.tick() + Ticks{1};
    }
    while (prediction_.tick() < until) {
        if (options_.autopilot) {
            input_ = pressed_ = options_.autopilot->decide(predicted(), seat, *content_);
        }
        prediction_.step(seat, with_buttons_of(input_, std::exchange(pressed_, {})));
        const auto& timeline = prediction_.timeline();
        for (const auto& event : timeline.events) {
            ledger_.claim(timeline.state.tick, event);
        }
        for (const auto& kill : kills_of(seat, timeline, timeline.state.run)) {
            if (kill_claims_.claim(kill) && options_.scenes) {
                presenter_.narrator().tell_kill(kill);
            }
        }
        if (options_.scenes) {
            auto& narrator = presenter_.narrator();
            for (const auto& event : timeline.events) {
                narrator.tell_event(event, timeline);
            }
            narrator.tell_landings(timeline, seat);
            narrator.tell_tick(timeline, seat);
        }
    }
}

void Client::send_inputs(Instant now) {
    // With no new input to send, a packet still goes now and then, to acknowledge snapshots and to be timed.
    const auto fresh = flying_since_ ? prediction_.tick() - sent_until_ : Ticks{};
    if (fresh < packet_interval && now < next_packet_) {
        return;
    }
    const auto repeated = std::max(fresh, packet_interval) + clock_.margin();
    const auto count = static_cast<int>(std::min<std::int64_t>(repeated.count(), max_inputs_in_packet));
    session_.send_stream(
        encode(InputPacket{clock_.stamp(), confirmed_->state.tick, prediction_.tick(), prediction_.latest_inputs(count),
                           std::exchange(missed_baseline_, false) || session_.loss() > 0}));
    sent_until_ = prediction_.tick();
    next_packet_ = now + (flying_since_ ? 60ms : 30ms);
}

void Client::pick_for_autopilot() {
    const auto& ship = confirmed_->state.crew[*seat()];
    if (options_.autopilot && ship && ship->offer[0] &&
        std::exchange(picked_for_, ship->offer_ends) != ship->offer_ends) {
        send(Pick{*ship->offer[0]});
    }
}

const Scene* Client::scene() {
    if (!options_.scenes || !confirmed_ || prediction_.timeline().content != content_.get()) {
        return nullptr;
    }
    const auto& newest = confirmed_->state;
    // A paused room's clock stands still, but an inspector's single step must still be shown.
    Viewpoint viewpoint{.seat = seat(),
                        .behind = roster_.pace == 0 ? newest.tick : clock_.behind().value_or(newest.tick)};
    viewpoint.behind = std::max<TickTime>(viewpoint.behind, presenter_.playback().timeline().state.tick);
    if (viewpoint.seat) {
        const TickTime tick = prediction_.tick();
        const auto time = std::clamp(clock_.ahead().value_or(tick), tick, tick + TickSpan{0.999});
        viewpoint.ahead.emplace(prediction_.timeline(), time, input_);
    } else {
        if (!watched_ || !newest.crew[*watched_]) {
            const auto first =
                std::ranges::find_if(all_seats, [&](Seat each) { return newest.crew[each].has_value(); });
            watched_ = first != all_seats.end() ? std::optional{*first} : std::nullopt;
        }
        viewpoint.seat = watched_;
    }
    return &presenter_.scene(viewpoint, roster_);
}

void Client::sample_link(Instant now) {
    const auto seconds = static_cast<float>(Seconds{now - sampled_.when}.count());
    if (!options_.scenes || seconds < 0.1F) {
        return;
    }
    const auto before = std::exchange(sampled_, {now, session_.counts(), ledger_.corrections()});
    const auto rate = [&](std::int64_t count) { return static_cast<float>(count) / seconds; };
    history_.push_back({static_cast<float>(Seconds{clock_.round_trip()}.count() * 1000), session_.loss() * 100,
                        rate(sampled_.session.bytes_down - before.session.bytes_down),
                        rate(sampled_.session.bytes_up - before.session.bytes_up),
                        static_cast<float>(clock_.slack().count()), rate(sampled_.corrections - before.corrections)});
    constexpr std::size_t samples_kept = 100;
    if (history_.size() > samples_kept) {
        history_.pop_front();
    }
}

Report Client::report() const {
    auto report = report_of(session_);
    report += counts_;
    report.kill = kill_claims_.agreement();
    return report += ledger_.report();
}

}  // namespace sz
