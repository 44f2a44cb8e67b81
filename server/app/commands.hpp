#pragma once

#include <CLI/CLI.hpp>

#include "common/transport/bad_link.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/settings.hpp"

namespace sz {

/// Runs the server until it is told to stop.
[[nodiscard]] Result<> serve(const SettingSources& sources, const LinkFaults& faults);

/// Prints every mistake in the settings and the content.
[[nodiscard]] Result<> check(const SettingSources& sources);

/// Lets a server start again from a data folder that has lost its key or its database, and prints what it did.
[[nodiscard]] Result<> reset_damaged_files(const SettingSources& sources);

[[nodiscard]] Result<> query(const std::string& address_text, bool json);
[[nodiscard]] Result<> dump_replay(const std::filesystem::path& path);
[[nodiscard]] Result<> verify_replay(const std::filesystem::path& path);

/// Copies a running server's database and key into `folder`, which is absolute. Either the server or the caller must be
/// able to write there.
[[nodiscard]] Result<Json> back_up(const std::filesystem::path& data_folder, const std::filesystem::path& folder);

/// Adds `admin` and its commands, and gives the function that carries out the one that was chosen.
[[nodiscard]] std::function<Result<>(const SettingSources&)> add_admin_commands(CLI::App& admin);

}  // namespace sz
