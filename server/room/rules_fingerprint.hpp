#pragma once

#include "common/content/content.hpp"

namespace sz {

/// Names the game that a mode is at a difficulty: the version of the rules, a dash, and a hash of every definition that
/// can affect a run of it. Words, looks, sounds and definitions that the mode never uses do not change it.
/// None if the content has no such mode or difficulty.
[[nodiscard]] std::optional<std::string> rules_fingerprint(const Content& content, std::string_view mode_name,
                                                           std::string_view difficulty_name);

}  // namespace sz
