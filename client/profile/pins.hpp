#pragma once

#include <filesystem>

#include "common/wire/address.hpp"

namespace sz {

/// The key that each server had when it was first joined, in the file `known_servers`: "host:port KEY" or a link on
/// each line.
class Pins {
public:
    explicit Pins(const std::filesystem::path& data_folder) : path_{data_folder / "known_servers"} {}

    /// The key that this server must have: the link's, or else the pinned one. None on first use, and none for
    /// loopback, where any program may take a port. A damaged file is an error, so that it cannot weaken the check.
    [[nodiscard]] Result<std::optional<Bytes32>> expected_key(const Address& address, Ip resolved) const;

    /// Call once joined, but not for a server found on the LAN, whose address tomorrow may be another machine's.
    /// Only this server's key is changed or added.
    [[nodiscard]] Result<> pin(const Address& address, Ip resolved, const Bytes32& key) const;

private:
    std::filesystem::path path_;
};

}  // namespace sz
