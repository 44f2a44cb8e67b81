#pragma once

#include "common/base/fields.hpp"

namespace sz {

/// In a `say`, each of these is shown as the player's own control.
inline constexpr auto control_placeholders = words("{steer}", "{aim}", "{fire}", "{lock}", "{bomb}", "{roll}");

}  // namespace sz
