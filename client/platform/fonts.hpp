#pragma once

#include <memory>

#include "client/view/glyphs.hpp"
#include "common/base/result.hpp"

namespace sz {

/// B612 Bold; DejaVu Sans Bold for other alphabets; WenQuanYi Micro Hei for Chinese, Japanese and Korean. They need no
/// window.
[[nodiscard]] Result<std::unique_ptr<GlyphSource>> open_fonts();

}  // namespace sz
