#pragma once

#include "client/studio/blueprint.hpp"

namespace sz::studio {

/// Reads a number for a field as people type it: with a decimal point or comma, with its thousands grouped, in any
/// script's digits, and with the field's unit. It fails, and says what to type, if the text is unreadable, outside the
/// field's limits, or can mean two numbers within them.
[[nodiscard]] Result<double> parse_typed_number(std::string_view typed, const Blueprint& field);

}  // namespace sz::studio
