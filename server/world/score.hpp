#pragma once

#include "server/world/world.hpp"

namespace sz {

/// Counts what the pilots did this tick, for their records and for the stage's goals.
void keep_records(World& world);

/// Scores this tick's kills for each pilot who made one, and each hostile once for the squad.
void credit_kills(World& world);

void add_score(World& world, std::int64_t points);

}  // namespace sz
