#pragma once

#include "server/world/world.hpp"

namespace sz {

/// Where a wave appears, or how far its path is shifted, before any scatter or mirroring.
[[nodiscard]] Position entry_of(const Wave& wave);
/// How long an enemy of a wave follows the wave's path before it steers for itself.
[[nodiscard]] Ticks time_on_path(const Enemy& enemy, const Path& path);

/// Asks for an enemy or a formation. Its id is filled in, and its health scaled by the difficulty, on delivery.
void spawn(World& world, const Spawned& what);
void deliver_births(World& world);

/// Starts a wave, with more of it for a larger crew.
void start_wave(World& world, const Wave& wave);
void send_waves(World& world);

/// Destroys every hostile but the power-ups, for no score, and sends no more.
void clear_sky(World& world);
[[nodiscard]] bool sky_is_clear(const World& world);

}  // namespace sz
