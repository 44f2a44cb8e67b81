// A room's turn: inputs in, steps, snapshots out.

#include "server/room/room.hpp"

#include <ranges>

#include "common/secure/keys.hpp"

namespace sz {

Room::Room(RoomOptions options, RoomContext& context)
    : options_{std::move(options)},
      context_{context},
      world_{*options_.content->content, options_.seed, options_.first_tick},
      encoder_{content().sizes()},
      orders_{SetupOrder{options_.setup}} {
    start_recording(false);
}

void Room::hear(Member& member, const InputPacket& packet, Instant now) {
    member.last_heard = now;
    set_away(member, false);
    member.feed.hear(packet, world_.state.tick, now);
    if (member.seat && !member.inputs.add(packet, world_.state.tick) && pace_ > 0) {
        context_.counters.count(Discard::out_of_time);
    }
}

void Room::take_turn(Instant now) {
    watch_links(now);
    if (wait_) {
        wait_for_crew(now);
    } else if (!is_private()) {
        watch_idlers();
        count_setup_votes(now);
    }
    if (roster_changed_) {
        seat_wingmates();
    }
    if (!wait_) {
        pass_on_readiness();
    }
    if (const int pace = wanted_pace(); std::exchange(pace_, pace) != pace) {
        roster_changed_ = true;
    }
    // A stopped world still takes the one step that seats or unseats someone.
    time_owed_ += pace_ == 0 && !orders_.empty() && !wait_ ? 100 : pace_ * static_cast<int>(packet_interval.count());
    for (; time_owed_ >= 100; time_owed_ -= 100) {
        step_world(now);
    }
    if (const auto latest = standing(); std::exchange(standing_, latest) != latest) {
        roster_changed_ = true;
    }
    if (std::exchange(roster_changed_, false)) {
        changed_ = changed_ || !wait_;
        send_roster();
    }
    send_snapshots(now);
}

/// The world waits for a lone person who asks it to, and for a crew whose links are all down.
int Room::wanted_pace() const {
    const bool all_away =
        std::ranges::none_of(members_, [](const Member& member) { return member.seat && !member.away; });
    const bool asked = members_.size() == 1 && members_.front().wants_pause;
    if (wait_ || (world_.state.run.under_way() && (all_away || asked))) {
        return 0;
    }
    return members_.size() == 1 ? inspector_pace_ : 100;
}

const Setup& Room::setup() const {
    for (const auto& order : orders_ | std::views::reverse) {
        if (const auto* choice = std::get_if<SetupOrder>(&order)) {
            return choice->setup;
        }
    }
    return world_.state.run.setup;
}

void Room::pass_on_readiness() {
    const auto& run = world_.state.run;
    if (run.under_way()) {
        if (pilot_count() == 0) {
            orders_.emplace_back(SetupOrder{run.setup});
        }
        return;
    }
    if (const auto next = permitted(setup()); next != setup()) {
        // The operator has chosen another stage. The crew sees its results first.
        if (!run.over() || world_.state.tick >= run.since + 5s) {
            change_setup(next);
        }
        return;
    }
    int present = 0;
    int ready = 0;
    for (const auto& member : members_) {
        present += member.seat && !member.away ? 1 : 0;
        ready += member.seat && !member.away && (member.ready || options_.start) ? 1 : 0;
    }
    auto readiness = ready == present ? Readiness::all : Readiness::some;
    // Nobody can stop a public room's countdown, not even the pilot who started it.
    const bool counting = !is_private() && readiness_ != Readiness::nobody && present > 0;
    readiness = (ready == 0 && !counting) || context_.draining ? Readiness::nobody : readiness;
    if (std::exchange(readiness_, readiness) != readiness) {
        orders_.emplace_back(ReadyOrder{readiness});
    }
}

void Room::step_world(Instant now) {
    const auto& state = world_.state;
    CrewInputs inputs;
    for (auto& member : members_) {
        if (member.seat) {
            const auto input = inputs[*member.seat] = member.inputs.take(state.tick + Ticks{1});
            if (std::exchange(member.last_input, input) != input) {
                member.note_active(now);
            }
        }
    }
    for (const auto seat : all_seats) {
        if (auto& wingmate = wingmates_[seat]) {
            inputs[seat] = wingmate->autopilot.decide(state, seat, *world_.content);
        }
    }
    const auto leaves_run = [](const Order& order) {
        return std::holds_alternative<SetupOrder>(order) || std::holds_alternative<ReadyOrder>(order);
    };
    if (std::ranges::any_of(orders_, leaves_run)) {
        finish_run();
        roster_changed_ = true;  // The number of wingmates may differ.
    }

    step(world_, orders_, inputs);
    if (recorder_) {
        recorder_->add_step(world_, orders_, inputs);
    }
    changed_ = changed_ || tally_ || !orders_.empty();
    orders_.clear();
    encoder_.record(state.tick, world_.events);

    if (roster_changed_) {
        seat_wingmates();
    }
    if (state.run.under_way() && !tally_) {
        begin_run();
    }
    if (tally_) {
        tally_step();
    }
}

void Room::begin_run() {
    tally_.emplace(from_raw<RunId>(static_cast<std::int64_t>(random_number() >> 2)), world_.state.run.setup, content());
    if (std::exchange(jumping_, false)) {
        tally_->note_inspector();
    }
    options_.start = false;
    readiness_ = Readiness::nobody;
    for (auto& member : members_) {
        member.ready = false;
        member.choice.reset();
    }
    roster_changed_ = true;
}

void Room::tally_step() {
    const auto& state = world_.state;
    if (inspector_sets_pace() && state.run.under_way()) {
        tally_->note_inspector();
    }
    const auto wingmates = std::ranges::count_if(wingmates_.each, [](const auto& each) { return each.has_value(); });
    tally_->add_step(world_, members_, static_cast<int>(wingmates));
    // Pilots run ahead of the server, so they make kills for a horizon after a loss.
    const bool settling = state.run.phase == Phase::lost && state.tick < state.run.since + world_.rules().horizon;
    if (!state.run.under_way() && !settling) {
        finish_run();
    }
}

void Room::finish_run() {
    if (!tally_) {
        return;
    }
    standing_ = tally_->standing();
    roster_changed_ = true;
    report(tally_->results(carried_run(world_)));
    tally_.reset();
    urgent_ = true;
}

void Room::report(std::vector<RunResult> results, bool provisional) {
    for (auto& result : suspended_ ? std::span<RunResult>{} : results) {
        result.room = name();
        result.provisional = provisional;
        context_.news.emplace_back(std::move(result));
    }
}

Standing Room::standing() const {
    const auto& run = world_.state.run;
    if (tally_) {
        return tally_->standing();
    }
    if (run.over()) {
        return standing_;
    }
    if (inspector_sets_pace()) {
        return {Practice::inspector};
    }
    const auto practice = practice_of(run.setup, *world_.content);
    const bool autopilot =
        std::ranges::any_of(members_, [](const Member& each) { return each.seat && each.autopilot; });
    return {!practice && autopilot ? Practice::autopilot : practice};
}

void Room::send_snapshots(Instant now) {
    auto oldest = world_.state.tick;
    for (const auto& member : members_) {
        oldest = member.line ? std::min(oldest, member.feed.oldest_needed().value_or(oldest)) : oldest;
    }
    encoder_.capture(world_.state, oldest);
    if (recorder_) {
        recorder_->add_sample(world_.state);
    }
    for (auto& member : members_) {
        if (member.line) {
            member.feed.send(*member.line, encoder_, world_.state, now);
        }
    }
}

}  // namespace sz
