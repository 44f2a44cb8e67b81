// How a room is saved, and how it comes back.

#include "common/wire/archive.hpp"
#include "server/room/room.hpp"
#include "server/room/rules_fingerprint.hpp"
#include "server/world/crew.hpp"

namespace sz {

Room::Room(RoomOptions options, RoomContext& context, RoomRecord record, std::optional<ExactRoom> exact, Instant now)
    : options_{std::move(options)},
      context_{context},
      world_{exact ? World{*options_.content->content, std::move(exact->world)}
                   : World{*options_.content->content, options_.seed, record.run.tick}},
      encoder_{content().sizes()},
      kicks_{std::move(record.kicks)},
      last_member_id_{record.last_member_id},
      locked_{record.locked},
      tally_{std::move(record.tally)},
      standing_{record.standing},
      pace_{0},
      wait_{std::in_place, options_.own_game ? CrewWait::after_continue : CrewWait::after_restart, now},
      changed_{false},
      urgent_{false},
      stored_{true} {
    for (auto& person : record.people) {
        members_.push_back({.id = person.id,
                            .player = context_.new_player(),
                            .key = person.key,
                            .name = std::move(person.name),
                            .seat = person.seat,
                            .endpoint = {person.ip, 0},
                            .last_heard = now,
                            .away = true,
                            .autopilot = person.autopilot,
                            .awaited = true,
                            .active_at = now});
    }
    for (const auto seat : all_seats) {
        if (auto& saved = record.wingmates[seat]) {
            const Autopilot fresh{options_.seed + to_raw(saved->id), wingmate_skill};
            wingmates_[seat] =
                Wingmate{saved->id, std::move(saved->name), exact ? exact->wingmates[seat].value_or(fresh) : fresh};
        }
    }
    if (exact) {
        orders_ = std::move(exact->orders);
        report(RoomNews::What::room_restored);
    } else {
        seat_anew(record.run);
    }
    for (const auto& member : members_) {
        if (member.seat) {
            order_seat(*member.seat, Presence::away);
        }
    }
    start_recording(true);
}

/// Fills a new world with the crew, and puts it at the start of the stage that the run had reached, or else in the
/// lobby.
void Room::seat_anew(const CarriedRun& run) {
    for (const auto seat : all_seats) {
        if (is_taken(seat)) {
            set_presence(world_, seat, wingmates_[seat] ? Presence::bot : Presence::here);
        }
    }
    urgent_ = true;
    if (tally_ && run.under_way() && continue_run(world_, run)) {
        // It is still the same game only if the rules are, and if no part of it is flown twice.
        if (run.phase != Phase::interlude ||
            rules_fingerprint(content(), run.mode, run.difficulty) != tally_->rules()) {
            tally_->end_ranking(Practice::stage_restarted, run);
        }
        report(RoomNews::What::stage_restarted);
        return;
    }
    if (tally_) {
        report(tally_->results(run));
        tally_.reset();
    }
    orders_.emplace_back(SetupOrder{setup_of(run, content()).value_or(default_setup(content()))});
    report(RoomNews::What::room_reset);
}

void Room::start_recording(bool from_checkpoint) {
    if (options_.record) {
        recorder_ = options_.record({.release = std::string{release()},
                                     .content = options_.content->content,
                                     .seed = options_.seed,
                                     .world = from_checkpoint ? pack(world_.image(), content().sizes()) : Bytes{}},
                                    world_.state);
    }
}

void Room::note_checkpoint_reused() {
    if (tally_) {
        tally_->end_ranking(Practice::checkpoint_reused, carried_run(world_));
    }
}

void Room::wait_for_crew(Instant now) {
    int crew = 0;
    int back = 0;
    for (const auto& member : members_) {
        crew += member.awaited && member.seat ? 1 : 0;
        back += member.awaited && member.seat && member.line ? 1 : 0;
    }
    const auto before = wait_->shown();
    wait_->update(back, crew, now);
    const bool given_up = wait_->is_given_up(now);
    // Between runs there is nothing to count down to.
    const bool over = given_up || wait_->is_over() || (back > 0 && !world_.state.run.under_way());
    roster_changed_ = roster_changed_ || over || wait_->shown() != before;
    if (!over) {
        return;
    }
    wait_.reset();
    next_checkpoint_ = now + checkpoint_interval;  // One made now would be a fresh copy of the one just used.
    if (given_up) {
        report(RoomNews::What::room_abandoned);
        finish_run();
        orders_.emplace_back(SetupOrder{setup()});
    }
    for (auto next = members_.begin(); next != members_.end();) {
        auto& member = *next++;
        member.note_active(now);
        if (!std::exchange(member.awaited, false) || member.line) {
            continue;
        }
        member.last_heard = now;  // From here its seat is held as after any outage.
        if (given_up) {
            remove(member, "did not come back");
        }
    }
}

/// A player's own game keeps a checkpoint only of a run that they would want to continue.
bool Room::can_be_continued() const {
    if (!options_.own_game) {
        return true;
    }
    const auto practice = standing().practice;
    const bool is_trial = practice == Practice::inspector || practice == Practice::bookmark ||
                          practice == Practice::foreign_stage || practice == Practice::autopilot;
    return world_.state.run.under_way() && tally_ && !is_trial && !world_.mode().safe;
}

void Room::give_checkpoint(Instant now) {
    next_checkpoint_ = now + checkpoint_interval;
    send_checkpoint(urgent_);
}

void Room::send_checkpoint(bool urgent) {
    changed_ = urgent_ = false;
    if (options_.checkpoint_slot.empty() || suspended_) {
        return;
    }
    if (members_.empty() || !can_be_continued()) {
        if (std::exchange(stored_, false)) {
            context_.news.emplace_back(CheckpointNews{options_.checkpoint_slot, nullptr, true});
        }
        return;
    }
    auto checkpoint = std::make_shared<RoomCheckpoint>(RoomCheckpoint{
        {.name = name(),
         .password_verifier = options_.password_verifier,
         .host_password_verifier = options_.own_game ? options_.own_game->password_verifier : std::nullopt,
         .locked = locked_,
         .kicks = kicks_,
         .last_member_id = last_member_id_,
         .run = carried_run(world_),
         .tally = tally_,
         .standing = standing_},
        ExactRoom{world_.image(), orders_},
        options_.content});
    for (const auto& member : members_) {
        checkpoint->record.people.push_back(
            {member.id, member.key, member.name, member.seat, member.endpoint.ip, member.autopilot});
    }
    for (const auto seat : all_seats) {
        if (const auto& wingmate = wingmates_[seat]) {
            checkpoint->record.wingmates[seat] = {wingmate->id, wingmate->name};
            checkpoint->exact->wingmates[seat] = wingmate->autopilot;
        }
    }
    stored_ = true;
    context_.news.emplace_back(CheckpointNews{options_.checkpoint_slot, std::move(checkpoint), urgent});
}

void Room::suspend() {
    if (options_.checkpoint_slot.empty() || members_.empty() || !can_be_continued()) {
        wind_up();
    } else if (!suspended_) {
        if (!world_.state.run.under_way()) {
            finish_run();
        } else if (options_.own_game) {
            report(tally_->results(carried_run(world_)), true);  // The player may never continue it.
        }
        send_checkpoint(true);
        report(RoomNews::What::room_saved);
    }
    suspended_ = true;
}

void Room::wind_up() {
    finish_run();
    if (!suspended_ && std::exchange(stored_, false)) {
        context_.news.emplace_back(CheckpointNews{options_.checkpoint_slot, nullptr, true});
    }
}

void Room::report(RoomNews::What what) {
    const auto& state = world_.state;
    context_.news.emplace_back(
        RoomNews{what, name(), content().name(state.run.stage), state.run.score, state.tick, hash_of(state)});
}

}  // namespace sz
