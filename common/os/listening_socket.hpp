#pragma once

#include <cstdint>
#include <filesystem>

#include "common/base/result.hpp"

namespace sz {

/// A stream socket that is listening, with small buffers for the connections that it accepts. Its user must close it.
struct ListeningSocket {
    int descriptor = -1;
    std::uint16_t port = 0;
};

/// The address has its first number in the highest byte. Port 0 takes any free one. A failure gives only the cause.
[[nodiscard]] Result<ListeningSocket> listen_on_tcp(std::uint32_t address, std::uint16_t port);

/// A Unix socket that only its owner can open. The path may be of any length, and must not exist.
[[nodiscard]] Result<ListeningSocket> listen_on_path(const std::filesystem::path& path);

}  // namespace sz
