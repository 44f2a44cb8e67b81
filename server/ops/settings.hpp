#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "common/base/fields.hpp"
#include "common/base/result.hpp"
#include "common/wire/net.hpp"

namespace sz {

enum class LogFormat { text, json };
constexpr auto names_of(LogFormat /*format*/) {
    return words("text", "json");
}

/// What each one means is in settings.cpp, which declares it once for the file, the environment and the flags.
struct ServerSettings {
    std::string name = "Strikezone";
    Ip bind = Ip::any;
    int port = default_port;
    std::optional<Endpoint> http;
    std::filesystem::path data_dir;
    std::filesystem::path content;
    int max_players = 256;
    int max_per_address = 64;
    std::string stage;
    std::optional<std::uint64_t> seed;
    bool record = false;
    int record_limit_mb = 1024;
    std::filesystem::path password_file;
    std::filesystem::path key_file;
    std::filesystem::path allow_file;
    std::filesystem::path bans_file;
    std::optional<int> drain_seconds;
    int reservation_seconds = 60;
    LogFormat log_format = LogFormat::text;
    bool log_chat = false;

    /// Where each setting that was given came from, by its name: "file:line: 'name'", a flag or a variable.
    std::map<std::string_view, std::string> origins;

    /// A cause that was found in the use of a setting, with where that setting was given.
    [[nodiscard]] std::string with_origin(std::string_view setting, const std::string& cause) const;
    /// The same for a setting that names a file or a folder. A cause that names a line of a file is left as it is.
    [[nodiscard]] std::string with_origin(std::string_view setting, const std::filesystem::path& named,
                                          const std::string& cause) const;
};

struct Setting {
    enum class Kind { text, path, number, toggle };
    std::string_view name;
    std::string_view placeholder;
    std::string_view help;
    Kind kind{};
    bool reloads = false;
    Result<> (*set)(ServerSettings& settings, std::string_view text) = nullptr;
    /// Copies this one from `from`, and tells whether it differed.
    bool (*restore)(ServerSettings& settings, const ServerSettings& from) = nullptr;

    [[nodiscard]] std::string flag() const;
    [[nodiscard]] std::string variable() const;
};

[[nodiscard]] std::span<const Setting> all_settings();

/// Each beats the one before.
struct SettingSources {
    std::filesystem::path file;  ///< May be empty.
    std::map<std::string, std::string> environment;
    std::map<std::string, std::string> flags;  ///< By the setting's name.
};

[[nodiscard]] Result<ServerSettings> load_settings(const SettingSources& sources);

/// A warning for each variable that starts like ours, but names no setting.
[[nodiscard]] std::vector<std::string> stray_variables(const SettingSources& sources);

}  // namespace sz
