#pragma once

#include "client/studio/audit.hpp"
#include "client/studio/world_overlay.hpp"
#include "common/wire/messages.hpp"

namespace sz::studio {

/// What the inspector's sliders do to the link.
struct LinkKnobs {
    int lag_ms = 0;
    int jitter_ms = 0;
    float loss_percent = 0;
};

/// What a live game adds to a specimen.
struct LiveGame {
    LinkKnobs link;               ///< The inspector changes it.
    int pace = 100;               ///< As the server last said.
    bool may_bend_time = false;   ///< The server is the game's own, and nobody else is there.
    std::optional<Inspect> wish;  ///< The inspector sets it, for the server.
};

/// The window that shows what the simulation and the wire are doing.
class Inspector {
public:
    void add(const Delta& delta, const Content& content);
    /// Call it inside a frame of the `Gui`. A replay has no live game.
    void draw(const Specimen& specimen, LiveGame* live);

private:
    void note_prediction(const Specimen& specimen);
    void draw_world_tab(const Specimen& specimen);
    void draw_prediction_tab(const Specimen& specimen);
    void draw_wire_tab(LiveGame* live);
    void draw_time_tab(const Specimen& specimen, LiveGame& live);

    Overlays overlays_;
    std::optional<Thing> pinned_;
    std::optional<SnapshotAudit> audit_;
    TableSizes audited_sizes_{};
    std::map<Tick, Spot> foretold_;  ///< Where the pilot's own ship was first predicted to be.
    std::vector<float> misses_;      ///< How far off that was, in world units, oldest first.
    int pace_ = 100;                 ///< To go on at, after a pause.
};

}  // namespace sz::studio
