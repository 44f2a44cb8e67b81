#pragma once

#include <filesystem>

#include "common/wire/address.hpp"

namespace sz {

/// The key that each server had when it was first joined, in the file `known_servers`: "host:port KEY" or a link on
/// each line.
class Pins {
public:
    explicit Pins(const std::filesystem::path& data_folder) : path_{data_folder / "known_servers"} {}

    /// The key that is pinned for this host, or else for the IP address that it resolves to. None on first use.
    /// A damaged file is an error, so that it cannot weaken the check.
    [[nodiscard]] Result<std::optional<Bytes32>> expected_key(const Address& address, Ip resolved) const;

    /// Call once joined, but not for a server found on the LAN, whose address tomorrow may be another machine's.
    /// It never changes a pin, and adds none for loopback, where any program may take a port.
    [[nodiscard]] Result<> pin(const Address& address, Ip resolved, const Bytes32& key) const;

    /// Changes the key that `expected_key` gives, if it gives one. Call it only with the player's consent.
    [[nodiscard]] Result<> replace(const Address& address, Ip resolved, const Bytes32& key) const;

private:
    std::filesystem::path path_;
};

}  // namespace sz
