#pragma once

#include "common/content/content.hpp"

namespace sz {

/// The most that a state, and so a snapshot, can hold.
inline constexpr int max_hostiles = 1000;

/// A mistake that spans several fields or definitions. Each field's own limits are checked as it is read.
struct Flaw {
    Table table{};
    std::string name;
    std::string inner;  ///< A TOML path inside the definition, such as "step[3].wave".
    std::string cause;
};

/// Content with no flaws can be simulated, drawn and sounded, whether it came from files or from a server.
[[nodiscard]] std::vector<Flaw> validate(const Content& content);

[[nodiscard]] std::string describe(const Flaw& flaw);

}  // namespace sz
