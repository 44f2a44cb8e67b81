#pragma once

#include <memory>

#include "client/view/glyphs.hpp"
#include "common/base/result.hpp"

namespace sz {

/// B612 Bold, and DejaVu Sans Bold for what that lacks. They need no window.
[[nodiscard]] Result<std::unique_ptr<GlyphSource>> open_fonts();

}  // namespace sz
