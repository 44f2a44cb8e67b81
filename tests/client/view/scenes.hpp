#pragma once

#include "client/view/cockpit_view.hpp"

namespace sz {

/// The first stage, ten seconds in, with some pilots and nothing else.
[[nodiscard]] Scene quiet_scene(const Content& content, int pilots = 1);

/// Eight pilots, 70 aliens and 150 shots, with every kind of mark. It follows from the time alone.
[[nodiscard]] Scene busy_scene(const Content& content, double seconds);

[[nodiscard]] HostileView hostile_at(const Content& content, std::string_view name, glm::vec3 position, int id = 0);

}  // namespace sz
