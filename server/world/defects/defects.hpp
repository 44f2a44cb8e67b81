#pragma once

#include "common/content/load.hpp"

namespace sz {

/// Finds what cannot work in content that has no flaws. Such content still loads and plays, so this is for its author:
/// it is never a reason to refuse a server's or a replay's content.
[[nodiscard]] std::vector<Defect> find_defects(const Content& content);

}  // namespace sz
