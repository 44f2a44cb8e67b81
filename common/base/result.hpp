#pragma once

#include <expected>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace sz {

/// A value, or a one-line cause that a person can act on.
template <class T = void>
using Result = std::expected<T, std::string>;

template <class... Args>
[[nodiscard]] std::unexpected<std::string> failure(fmt::format_string<Args...> format, Args&&... args) {
    return std::unexpected{fmt::format(format, std::forward<Args>(args)...)};
}

}  // namespace sz
