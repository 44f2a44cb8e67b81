#include "client/link/presenter.hpp"

#include <glm/geometric.hpp>

#include "client/link/compose.hpp"
#include "client/link/ledger.hpp"

namespace sz {

void Presenter::restart(const State& state, const Content& content) {
    if (scene_.content != &content) {
        *this = {};
    }
    playback_.restart(state, content);
}

void Presenter::add_ping(Seat seat, const Ping& ping) {
    std::erase_if(pings_, [&](const ShownPing& shown) { return shown.seat == seat; });
    pings_.push_back({seat, ping, std::nullopt, to_glm(position_of(ping.at))});
    narrator_.tell({.kind = Happening::Kind::pinged, .position = pings_.back().position, .seat = seat});
}

const Scene& Presenter::scene(const Viewpoint& viewpoint, const Roster& roster) {
    // Snapshots that came since the last frame may have moved the teammates' past.
    for (const auto seat : all_seats) {
        if (const auto revised = playback_.ship_at(seat, last_behind_); revised && last_true_[seat]) {
            fade_ship(seat, revised->position - *last_true_[seat]);
        }
    }
    play_to(viewpoint);

    const auto& world = viewpoint.ahead ? viewpoint.ahead->world : playback_.timeline();
    const auto time =
        viewpoint.ahead ? viewpoint.ahead->time : std::min<TickTime>(viewpoint.behind, world.state.tick + Ticks{1});
    const double seconds = Seconds{time.time_since_epoch()}.count();
    constexpr double fade_seconds = 0.12;
    const auto kept = static_cast<float>(std::exp(-std::abs(seconds - scene_.seconds) / fade_seconds));

    if (scene_.content != nullptr) {
        narrator_.tell_run(scene_.run, world.state.run);
    }
    scene_.content = world.content;
    scene_.tick = world.state.tick;
    scene_.seconds = seconds;
    scene_.run = world.state.run;
    scene_.seat = viewpoint.seat;
    scene_.spectating = !viewpoint.ahead;
    scene_.cues.clear();
    std::ranges::copy_if(world.state.cues, std::back_inserter(scene_.cues), [&](const Cue& cue) {
        return cue.tick <= scene_.tick && cue.step < std::ssize((*world.content)[cue.stage].steps);
    });
    scene_.hostiles.clear();
    scene_.shots.clear();
    scene_.rounds.clear();

    add_ships(viewpoint, roster, kept);
    add_hostiles(scene_, world, time);
    add_shots(scene_, world, time);
    for (const auto seat : all_seats) {
        const bool predicted = viewpoint.ahead && seat == viewpoint.seat;
        const auto& past = playback_.timeline();
        add_rounds(scene_, predicted ? world : past,
                   predicted ? time : std::min<TickTime>(viewpoint.behind, past.state.tick + Ticks{8}), seat);
    }

    for (auto& [id, error] : hostile_errors_) {
        error *= kept;
    }
    std::erase_if(hostile_errors_, [](const auto& entry) { return glm::length(entry.second) < 0.05F; });
    for (auto& hostile : scene_.hostiles) {
        if (const auto error = hostile_errors_.find(hostile.id); error != hostile_errors_.end()) {
            hostile.position += error->second;
        }
        if (hostile.part &&
            (!scene_.run.boss || *hostile.part >= std::ssize((*world.content)[*scene_.run.boss].parts))) {
            hostile.part.reset();
        }
    }
    if (viewpoint.ahead) {
        round_targets_.bend_rounds(scene_, playback_.timeline(), viewpoint.behind);
    }
    add_orbs(world);
    add_pings();
    scene_.happenings = narrator_.take();
    scene_.kills = narrator_.take_kills();
    place_hits(viewpoint);
    return scene_;
}

void Presenter::play_to(const Viewpoint& viewpoint) {
    playback_.play_to(viewpoint.behind, [&](const Timeline& past) {
        const auto& shown = viewpoint.ahead ? viewpoint.ahead->world : past;
        // A pilot has been told its own doings, and the hostiles', as soon as they were known.
        const auto untold = [&](std::optional<Seat> author) {
            return !viewpoint.ahead || (author && author != viewpoint.seat);
        };
        for (const auto& event : past.events) {
            if (untold(author_of(event))) {
                const auto* hit = std::get_if<Hit>(&event);
                narrator_.tell_event(event, hit != nullptr && shown.state.find(hit->target) == nullptr ? past : shown);
            }
        }
        for (const auto seat : all_seats) {
            if (untold(seat)) {
                narrator_.tell_landings(past, seat);
            }
        }
        if (!viewpoint.ahead) {
            narrator_.tell_tick(past, viewpoint.seat);
        }
        if (!viewpoint.ahead && viewpoint.seat) {
            for (const auto& kill : kills_of(*viewpoint.seat, past, past.state.run)) {
                narrator_.tell_kill(kill);
            }
        }
    });
    last_behind_ = viewpoint.behind;
}

/// Puts each hit where its target is drawn. A teammate's hit on something that this cockpit no longer shows is left
/// out.
void Presenter::place_hits(const Viewpoint& viewpoint) {
    using enum Happening::Kind;
    std::vector<Happening> placed;
    for (auto happening : scene_.happenings) {
        if (happening.kind == hit || happening.kind == crossfire || happening.kind == blocked) {
            const auto target = std::ranges::find(scene_.hostiles, happening.id, &HostileView::id);
            if (target != scene_.hostiles.end()) {
                happening.position = target->position;
            } else if (happening.seat != viewpoint.seat) {
                continue;
            }
        }
        placed.push_back(happening);
    }
    scene_.happenings = std::move(placed);
}

void Presenter::add_ships(const Viewpoint& viewpoint, const Roster& roster, float kept) {
    const auto& rules = scene_.content->rules;
    for (const auto seat : all_seats) {
        std::optional<ShipView> view;
        last_true_[seat].reset();
        if (!viewpoint.ahead || seat != viewpoint.seat) {
            view = playback_.ship_at(seat, viewpoint.behind);
            last_true_[seat] = view ? std::optional{view->position} : std::nullopt;
        } else if (const auto& own = viewpoint.ahead->world.state.crew[seat]) {
            // Toward the tick that the controls would make, so they show in this frame even if no tick has passed.
            const auto& ahead = *viewpoint.ahead;
            const auto share = static_cast<float>((ahead.time - scene_.tick).count());
            view = view_of(*own, fly(*own, ahead.input, rules), share, ahead.time, rules);
            view->aim = slope_of(ahead.input.aim);
        }
        ship_errors_[seat] *= view ? kept : 0;
        if (view) {
            view->position += ship_errors_[seat];
            if (const auto* member = roster.find(seat)) {
                view->name = member->name;
                view->away = member->away;
            }
            if (scene_.ships[seat]) {
                narrator_.tell_ship(seat, *scene_.ships[seat], *view, rules);
            }
        }
        scene_.ships[seat] = std::move(view);
    }
}

void Presenter::add_orbs(const Timeline& world) {
    scene_.orbs.clear();
    for (const auto& view : scene_.hostiles) {
        if ((*scene_.content)[view.kind].is_orb()) {
            const auto& orb = *world.state.find(view.id);
            const auto holder = narrator_.holder_of(orb, world);
            scene_.orbs.push_back(
                {view.position, arrival_of(orb, world), holder && scene_.ships[*holder] ? holder : std::nullopt});
        }
    }
}

void Presenter::add_pings() {
    constexpr double ping_seconds = 4;
    std::erase_if(pings_, [&](const ShownPing& shown) {
        return shown.since && std::abs(scene_.seconds - *shown.since) > ping_seconds;
    });
    scene_.pings.clear();
    for (auto& shown : pings_) {
        shown.since = shown.since.value_or(scene_.seconds);
        if (const auto marked = std::ranges::find(scene_.hostiles, shown.ping.hostile, &HostileView::id);
            marked != scene_.hostiles.end()) {
            shown.position = marked->position;
        }
        scene_.pings.push_back({shown.seat, shown.position, static_cast<float>(scene_.seconds - *shown.since)});
    }
}

}  // namespace sz
