#pragma once

#include <CLI/CLI.hpp>

#include "common/transport/bad_link.hpp"
#include "server/ops/settings.hpp"

namespace sz {

/// Runs the server until it is told to stop.
[[nodiscard]] Result<> serve(const SettingSources& sources, const LinkFaults& faults);

/// Prints every mistake in the settings and the content.
[[nodiscard]] Result<> check(const SettingSources& sources);

[[nodiscard]] Result<> query(const std::string& address_text, bool json);
[[nodiscard]] Result<> dump_replay(const std::filesystem::path& path);
[[nodiscard]] Result<> verify_replay(const std::filesystem::path& path);

/// Adds `admin` and its commands, and gives the function that carries out the one that was chosen.
[[nodiscard]] std::function<Result<>(const SettingSources&)> add_admin_commands(CLI::App& admin);

}  // namespace sz
