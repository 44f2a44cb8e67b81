// The shell's visits and its choice of screen. shell_drawing.cpp has the rest.

#include "client/screens/shell.hpp"

#include "client/screens/practice.hpp"

namespace sz {
namespace {

/// How long a screen that appears unasked ignores input, so that a press meant for the one before chooses nothing.
constexpr auto accident_guard = 500ms;

/// What has just happened, for a room whose phase has changed.
std::string news_of(const RoomView& room) {
    const auto& run = room.state.run;
    if (run.phase == Phase::interlude) {
        return room.has_offer() ? "Sector cleared. An upgrade is waiting." : "";
    }
    return run.over() ? "The run is over." : run.under_way() ? "Your crew has taken off." : "";
}

}  // namespace

Shell::Shell(Services& services, Profile& profile, const PackedContent& content, ShellOptions options)
    : services_{&services},
      profile_{&profile},
      content_{&content},
      options_{std::move(options)},
      at_start_{profile.settings} {
    if (options_.ask_first) {
        stack_.push_back(link_screen(*std::exchange(options_.destination, {})));
    }
}

Outcome Shell::frame(Canvas& canvas, const Input& input, Instant now, Quality automatic) {
    Outcome outcome;
    const Seconds elapsed = now - std::exchange(now_, now);
    if (const auto first = std::exchange(options_.destination, {})) {
        travel(*first);
    }
    steer(input, elapsed);  // Before the update, so that it shows in this very frame.
    update_visits(outcome);

    const auto here = room();
    if (here) {
        follow_room(*here, outcome);
    }
    choose_base(here);
    draw_world(canvas, input, here, automatic);
    run_screen(canvas, input, here, outcome);
    flying_ = outcome.attention == Attention::flying;

    if (visit_ && visit_->scene() != nullptr) {
        outcome.scene = visit_->scene();
        outcome.content = visit_->client()->content();
        outcome.pointer_home = piloting_.pointer_home(profile_->settings.handling, visit_->view());
    }
    if (!input.dragging) {
        profile_->save();
    }
    report_problems(outcome);
    if (input.quit) {
        outcome.exit.emplace();
    }
    return outcome;
}

std::string Shell::pilot_name() const {
    const auto& chosen = profile_->settings.name;
    const auto& name = chosen == at_start_.name && !options_.name.empty() ? options_.name : chosen;
    return name.empty() ? call_sign(options_.identity.public_key) : name;
}

void Shell::travel(const Destination& destination) {
    leave();
    way_back_ = std::exchange(stack_, {});
    if (destination.purpose != Purpose::guest) {
        departing_.clear();  // A server of ours that is still stopping would hold the port and the data folder.
    }
    ClientOptions client{.trace = options_.trace, .replays = options_.replays, .on_snapshot = options_.on_snapshot};
    if (options_.autopilot && !destination.for_scores) {
        client.autopilot.emplace(random_number());
    }
    visit_ = std::make_unique<Visit>(
        destination, Traveller{*services_, *profile_, *content_, options_.identity, pilot_name(), client}, now_);
}

void Shell::leave() {
    if (!visit_) {
        return;
    }
    if (visit_->client() != nullptr) {
        past_visits_ += visit_->client()->report();
    }
    dismiss(visit_);
    continuable_.reset();
    stack_ = std::exchange(way_back_, {});
    pause_told_.reset();
    flown_.reset();
    practice_told_.reset();
}

void Shell::dismiss(std::unique_ptr<Visit>& visit) {
    if (visit) {
        visit->leave(now_);
        departing_.push_back(std::move(visit));
        world_since_ = now_;
    }
}

void Shell::see_off_departing() {
    for (const auto& visit : departing_) {
        visit->update(now_);
    }
    std::erase_if(departing_, [&](const auto& visit) { return visit->gone(now_); });
}

void Shell::find_continuable_runs() {
    if (continuable_ || visit_ || !departing_.empty()) {
        return;
    }
    continuable_ =
        options_.autopilot ? std::vector<ContinuableRun>{} : services_->continuable_runs(options_.identity.public_key);
    if (!continuable_->empty()) {
        base_ = title_screen();  // Its focus starts on Continue.
    }
}

bool Shell::wind_down(Instant now) {
    now_ = now;
    leave();
    dismiss(attract_);
    profile_->save();
    see_off_departing();
    return departing_.empty();
}

Report Shell::report() const {
    auto report = past_visits_;
    return visit_ && visit_->client() != nullptr ? report += visit_->client()->report() : report;
}

void Shell::steer(const Input& input, Seconds elapsed) {
    if (visit_ && visit_->scene() != nullptr && !options_.autopilot) {
        const bool flies = flying_ && stack_.empty();
        visit_->client()->steer(
            flies ? piloting_.steer(input, profile_->settings.handling, *visit_->scene(), visit_->view(), elapsed)
                  : piloting_.idle());
    }
}

void Shell::update_visits(Outcome& outcome) {
    if (!visit_ && !attract_) {
        auto flight = solo_flight();
        flight.purpose = Purpose::attract;
        attract_ = std::make_unique<Visit>(flight,
                                           Traveller{*services_,
                                                     *profile_,
                                                     *content_,
                                                     KeyPair::generate(),
                                                     "Autopilot",
                                                     {.autopilot = Autopilot{random_number()}}},
                                           now_);
    }
    for (auto* visit : {visit_.get(), attract_.get()}) {
        if (visit != nullptr) {
            visit->update(now_);
        }
    }
    see_off_departing();
    find_continuable_runs();

    const auto ending = visit_ ? visit_->ending() : std::nullopt;
    if (ending && options_.unattended) {
        outcome.exit = std::unexpected{ending->message};
    } else if (ending) {
        auto screen = ending_screen(visit_->destination(), *ending, visit_->expected_key());
        leave();
        stack_.push_back(std::move(screen));
        if (ending->offered_key) {
            deaf_until_ = now_ + accident_guard;  // The second half of a double click must not accept a key.
        }
        outcome.complaints.push_back(ending->message);
        outcome.sounds.push_back(MenuSound::error);
    }
}

void Shell::follow_room(const RoomView& room, Outcome& outcome) {
    dismiss(attract_);
    way_back_.clear();
    auto& client = *visit_->client();
    const auto& run = room.state.run;

    const std::pair pause{run.under_way() && !stack_.empty() && !top().in_cockpit && room.alone(),
                          client.session().counts().resumes};
    if (client.session().status() == Status::playing &&
        std::exchange(pause_told_, pause).value_or(std::pair{false, 0}) != pause) {
        client.send(Pause{pause.first});
    }
    if (room.seat() && !options_.autopilot) {
        if (run.phase == Phase::lobby || !earns_progress(room)) {
            flown_.reset();
        } else if (run.phase == Phase::flying) {
            flown_ = run.stage;
        }
        record_run(profile_->progress, run, flown_, room.content);
    }
    const auto practice = run.under_way() ? room.roster.standing.practice : std::nullopt;
    if (std::exchange(practice_told_, practice) != practice && practice != Practice::unranked_mode && run.under_way()) {
        toast(practice ? practice_text(room.roster.standing) : "This run is ranked again.");
    }
    if (const auto& lines = room.chat.lines();
        !lines.empty() && std::exchange(last_chat_, lines.back().when) != lines.back().when) {
        outcome.sounds.push_back(MenuSound::chat);
    }
}

void Shell::choose_base(const std::optional<RoomView>& room) {
    if (!room) {
        if (visit_) {
            const auto& destination = visit_->destination();
            base_ = connecting_screen(
                destination.purpose == Purpose::guest ? short_form(destination.address) : "Your own carrier",
                visit_->approach());
            stack_.clear();  // They may need the room, which a resume on a restarted server takes away for a moment.
        } else if (auto title = title_screen(); base_.name != title.name) {
            base_ = std::move(title);
        }
        return;
    }
    const auto& run = room->state.run;
    const bool picking = run.phase == Phase::interlude && room->has_offer() && !room->roster.resuming;
    if (run.under_way() && !picking) {
        last_in_flight_ = now_;
    }
    // The last explosion is seen to its end before a menu covers it.
    const bool lingering = base_.in_cockpit && run.phase != Phase::lobby && now_ - last_in_flight_ < 1800ms;
    auto wanted = visit_->destination().for_scores       ? leaderboard_screen(true)
                  : last_in_flight_ == now_ || lingering ? play_screen()
                  : picking                              ? upgrades_screen()
                  : run.over()                           ? results_screen()
                                                         : lobby_screen();
    if (!run.under_way() && std::erase_if(stack_, [](const Screen& screen) { return screen.needs_run; }) > 0 &&
        stack_.empty()) {
        deaf_until_ = now_ + accident_guard;
    }
    if (wanted.name != base_.name) {
        change_base(std::move(wanted), *room);
    }
}

void Shell::change_base(Screen screen, const RoomView& room) {
    if (!stack_.empty()) {
        toast(news_of(room));  // The player cannot see the screen that would tell them.
    } else if (base_.in_cockpit) {
        deaf_until_ = now_ + accident_guard;  // The pilot may still be pressing the trigger.
    }
    for (auto& open : stack_) {
        open.in_cockpit = open.in_cockpit && screen.in_cockpit;
    }
    base_ = std::move(screen);
    piloting_ = {};  // Each sector starts with the reticle in the middle.
}

void Shell::grant(Requests requests, Outcome& outcome) {
    if (auto* client = visit_ ? visit_->client() : nullptr) {
        for (const auto& message : requests.messages) {
            client->send(message);
        }
        if (requests.watch) {
            client->watch(*requests.watch);
        }
    }
    if (requests.close && !stack_.empty()) {
        stack_.pop_back();
    }
    if (requests.open) {
        stack_.push_back(std::move(*requests.open));
    }
    if (requests.leave) {
        leave();
    }
    if (requests.travel) {
        travel(*requests.travel);
    }
    if (requests.quit) {
        outcome.exit.emplace();
    }
    outcome.replay = std::move(requests.replay);
    toast(std::move(requests.toast));
}

void Shell::report_problems(Outcome& outcome) {
    auto problems = profile_->take_problems();
    if (auto problem = visit_ ? visit_->take_problem() : ""; !problem.empty()) {
        problems.push_back(std::move(problem));
    }
    if (!options_.problem.empty()) {
        problems.push_back(std::exchange(options_.problem, {}));
    }
    for (const auto& problem : problems) {
        outcome.complaints.push_back(problem);
        if (visit_ || options_.unattended) {
            toast(problem);
        } else {
            tell({.title = "A problem with your files", .text = problem, .dismissal = "Go on"});
        }
    }
}

void Shell::toast(std::string text) {
    if (!text.empty()) {
        toast_ = std::move(text);
        toast_until_ = now_ + 4s;
    }
}

}  // namespace sz
