#pragma once

#include <filesystem>

#include "client/screens/shell.hpp"
#include "common/transport/bad_link.hpp"

namespace sz {

/// What the command line asks for, checked.
struct Launch {
    PackedContent content;
    ShellOptions shell;
    std::optional<glm::ivec2> size;
    std::filesystem::path data_folder;
    LinkFaults faults;
    std::optional<double> seconds;
    std::filesystem::path screenshot;
    std::filesystem::path report;
    std::filesystem::path trace;
    bool verbose = false;
};

/// Opens the window and plays until the player quits or the time is up.
[[nodiscard]] Result<> play(Launch launch);

/// `strikezone watch`. With no file, it shows the newest replay in the data folder.
[[nodiscard]] Result<> watch(const Launch& launch, std::filesystem::path file);

/// `strikezone edit`. With no folder, it edits one in the data folder.
[[nodiscard]] Result<> edit(const Launch& launch, std::filesystem::path folder);

}  // namespace sz
