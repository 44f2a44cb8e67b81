#pragma once

#include "client/studio/number_fields.hpp"
#include "client/studio/workshop.hpp"

namespace sz::studio {

/// A control for each field of a record, with the problems that concern it. It changes only `record`.
void edit_fields(const Workshop& workshop, NumberFields& numbers, const Blueprint& blueprint, const KeyPath& path,
                 Datum& record);

/// A formation's rows as a grid to paint on.
void edit_formation(const Workshop& workshop, Datum& formation);

}  // namespace sz::studio
