#include "client/app/inspection.hpp"

namespace sz {

bool Inspection::take(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F2 && has_subject_) {
        if (event.key.repeat == 0) {
            inspector_ = open() ? std::nullopt : std::optional{studio::Inspector{}};
            gui_.reset();
        }
        return true;
    }
    const bool by_mouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    if (!gui_ || !by_mouse) {
        return false;
    }
    gui_->hear(event);
    // A trigger that was held as the inspector opened must still be let go.
    return event.type != SDL_MOUSEBUTTONUP && (gui_->wants_mouse() || in_cockpit_);
}

void Inspection::add(const Snapshot& snapshot) {
    if (const auto* delta = std::get_if<Delta>(&snapshot); delta != nullptr && open()) {
        deltas_.push_back(*delta);
    }
}

void Inspection::draw(DrawList& list, Visit* visit, LinkFaults& faults, const Outcome& outcome, Instant now) {
    const auto deltas = std::exchange(deltas_, {});
    in_cockpit_ = outcome.attention == Attention::flying;
    has_subject_ = visit != nullptr && visit->scene() != nullptr;
    if (!has_subject_ || !open()) {
        inspector_.reset();
        gui_.reset();
        return;
    }
    auto& client = *visit->client();
    for (const auto& delta : deltas) {
        inspector_->add(delta, *client.content());
    }
    studio::LiveGame live{
        .link = {static_cast<int>(faults.lag.count()), static_cast<int>(faults.jitter.count()), faults.loss_percent},
        .pace = client.roster().pace,
        .may_bend_time = visit->destination().purpose != Purpose::guest && visit->room()->alone()};
    if (!gui_) {
        gui_.emplace(*display_);
    }
    gui_->begin(now);
    const auto& scene = *visit->scene();
    inspector_->draw(
        {scene, visit->view().camera(), *client.confirmed(), scene.spectating ? nullptr : &client.predicted()}, &live);
    gui_->end(list);

    faults.lag = std::chrono::milliseconds{live.link.lag_ms};
    faults.jitter = std::chrono::milliseconds{live.link.jitter_ms};
    faults.loss_percent = live.link.loss_percent;
    if (live.wish) {
        client.send(*live.wish);
    }
}

}  // namespace sz
