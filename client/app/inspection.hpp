#pragma once

#include "client/screens/shell.hpp"
#include "client/studio/gui.hpp"
#include "client/studio/inspector.hpp"
#include "common/transport/bad_link.hpp"

namespace sz {

/// Joins the inspector to a live game. It costs nothing until F2 opens it.
class Inspection {
public:
    /// The display must outlive it.
    explicit Inspection(const Display& display) : display_{&display} {}

    /// True if the event was the inspector's, and so is not the game's.
    [[nodiscard]] bool take(const SDL_Event& event);
    void add(const Snapshot& snapshot);
    /// Call it once a frame, after the shell. With no visit there is nothing to inspect.
    void draw(DrawList& list, Visit* visit, LinkFaults& faults, const Outcome& outcome, Instant now);
    [[nodiscard]] bool open() const { return inspector_.has_value(); }

private:
    const Display* display_;
    std::optional<studio::Gui> gui_;
    std::optional<studio::Inspector> inspector_;
    std::vector<Delta> deltas_;
    bool has_subject_ = false;
    bool in_cockpit_ = false;
};

}  // namespace sz
