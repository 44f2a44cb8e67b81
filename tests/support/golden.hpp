#pragma once

#include <cstdlib>

#include "common/os/files.hpp"
#include "tests/support/content.hpp"

namespace sz {

/// Whether `./run golden` is remaking the golden files.
inline bool remaking_golden() {
    return std::getenv("STRIKEZONE_REMAKE_GOLDEN") != nullptr;
}

/// What a golden file says, to compare with `actual`. When remaking, it is first overwritten with `actual`, unless it
/// is `frozen` and already exists.
inline std::string golden(const std::filesystem::path& file, std::string_view actual, bool frozen = false) {
    const auto path = source_folder() / file;
    if (remaking_golden() && !(frozen && std::filesystem::exists(path))) {
        write_file(path, actual, Readers::anyone).value();
    }
    return read_file(path, 1 << 24).value_or("There is no such golden file: make it with ./run golden");
}

}  // namespace sz
