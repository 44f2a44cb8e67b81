#pragma once

// The views that suit one kind of definition. Each changes only `draft`, unless it says otherwise.

#include "client/studio/blueprint.hpp"
#include "client/studio/previews.hpp"
#include "client/studio/workshop.hpp"

namespace sz::studio {

/// The definition that is open.
struct Desk {
    const Workshop& workshop;
    const Blueprint& blueprint;
    Previews& previews;
    const KeyPath& definition;
    Datum& draft;
    std::size_t& selected;  ///< The point, the step or the part.
};

void path_bench(const Desk& desk);
void weapon_bench(const Desk& desk);
void boss_bench(const Desk& desk);
void stage_bench(const Desk& desk);

/// Puts a step after the selected one, and selects it.
void add_step(Datum& stage, std::size_t& selected, Datum step);
/// A step that sends a few of some flyer, along a path if one is named.
[[nodiscard]] Datum wave_step(const Datum& whole, std::string_view path);

}  // namespace sz::studio
