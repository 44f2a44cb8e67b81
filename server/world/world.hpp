#pragma once

#include <span>

#include "common/sim/orders.hpp"
#include "common/sim/timeline.hpp"
#include "server/world/memory.hpp"

namespace sz {

/// All of a world that lasts from one tick to the next, as plain data.
struct WorldImage {
    State state;
    WorldMemory memory;

    bool operator==(const WorldImage&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("state", state), field("memory", memory));
    }
};

/// A room's whole simulation. It has no clock, socket or file.
struct World : Timeline, WorldMemory {
    World(const Content& definitions, std::uint64_t seed, Tick start = Tick{1s});
    /// The image must fit the content; see `can_run`.
    World(const Content& definitions, WorldImage image);

    [[nodiscard]] WorldImage image() const { return {state, static_cast<const WorldMemory&>(*this)}; }
    [[nodiscard]] const Difficulty& difficulty() const { return (*content)[state.run.setup.difficulty]; }
    [[nodiscard]] const Mode& mode() const { return (*content)[state.run.setup.mode]; }
};
static_assert(sizeof(World) == sizeof(Timeline) + sizeof(WorldMemory),
              "Put new state in WorldMemory or State, which checkpoints keep");

/// Whether an image that was read from a file holds together, so that stepping it is safe.
[[nodiscard]] bool can_run(const WorldImage& image, const Content& content);

/// One tick. Afterwards `world.events` holds what clients must be told.
void step(World& world, std::span<const Order> orders, const CrewInputs& inputs);

}  // namespace sz
