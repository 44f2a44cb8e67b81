#pragma once

#include <string>

namespace sz {

/// No more than a text field could use.
[[nodiscard]] std::string clipboard_text();

/// False if the desktop would not take it.
bool copy_to_clipboard(const std::string& text);

}  // namespace sz
