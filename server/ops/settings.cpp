#include "server/ops/settings.hpp"

#include <algorithm>
#include <charconv>
#include <functional>

#include "common/base/text.hpp"
#include "common/content/toml_file.hpp"
#include "common/os/files.hpp"
#include "common/wire/greeting.hpp"

namespace sz {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view variable_prefix = "STRIKEZONE_";

/// To overlook one of these would let in those whom the operator meant to keep out.
constexpr std::array<std::pair<std::string_view, fs::path ServerSettings::*>, 3> guards{
    {{"password_file", &ServerSettings::password_file},
     {"allow_file", &ServerSettings::allow_file},
     {"bans_file", &ServerSettings::bans_file}}};

template <class Number>
Result<> parse_number(std::string_view text, Number& value, Number low, Number high) {
    const auto* end = text.data() + text.size();
    if (const auto parsed = std::from_chars(text.data(), end, value);
        parsed.ec != std::errc{} || parsed.ptr != end || value < low || value > high) {
        return failure("must be a whole number from {} to {}, not '{}'", low, high, clean_text(text, 60));
    }
    return {};
}

Result<> parse(std::string_view text, int& value, Range range) {
    return parse_number(text, value, static_cast<int>(range.low), static_cast<int>(range.high));
}

Result<> parse(std::string_view text, std::uint64_t& value, Range /*range*/) {
    return parse_number<std::uint64_t>(text, value, 0, std::numeric_limits<std::int64_t>::max());
}

Result<> parse(std::string_view text, bool& value, Range /*range*/) {
    const auto word = plain_spelling(text);
    value = std::ranges::count(words("true", "yes", "on", "1"), word) > 0;
    if (!value && std::ranges::count(words("false", "no", "off", "0"), word) == 0) {
        return failure("must be true or false, not '{}'", clean_text(text, 60));
    }
    return {};
}

Result<> parse(std::string_view text, std::string& value, Range range) {
    value = text;
    return range.holds(std::ssize(text)) ? Result<>{} : failure("can have at most {} bytes", range.high);
}

Result<> parse(std::string_view text, fs::path& value, Range /*range*/) {
    const auto path = typed_path(text);
    value = path.value_or(value);
    return path ? Result<>{} : std::unexpected{path.error()};
}

Result<> parse(std::string_view text, Ip& value, Range /*range*/) {
    const auto ip = plain_spelling(text) == "localhost" ? Ip::loopback : parse_ip(text);
    value = ip.value_or(value);
    return ip ? Result<>{}
              : failure("is wrong: {}{}", ip.error(),
                        std::ranges::count(text, ':') == 1 ? "; 'port' is a setting of its own" : "");
}

Result<> parse(std::string_view text, Endpoint& value, Range range) {
    const auto colon = text.rfind(':');
    if (colon == std::string_view::npos || !parse_number<std::uint16_t>(text.substr(colon + 1), value.port, 0, 65535) ||
        !parse(text.substr(0, colon), value.ip, range)) {
        return failure("must be IP:PORT, such as 127.0.0.1:7478, not '{}'", clean_text(text, 60));
    }
    return {};
}

Result<> parse(std::string_view text, LogFormat& value, Range /*range*/) {
    const auto word = plain_spelling(text);
    value = word == name_of(LogFormat::json) ? LogFormat::json : LogFormat::text;
    return word == name_of(value) ? Result<>{} : failure("must be text or json, not '{}'", clean_text(text, 60));
}

template <class T>
Result<> parse(std::string_view text, std::optional<T>& value, Range range) {
    value.reset();
    return text.empty() ? Result<>{} : parse(text, value.emplace(), range);
}

enum class Takes { at_start, on_reload };

template <auto member, Range range = Range{}>
constexpr Setting declare(std::string_view name, std::string_view placeholder, Takes takes, std::string_view help) {
    using T = std::remove_cvref_t<decltype(std::declval<ServerSettings>().*member)>;
    using Kind = Setting::Kind;
    constexpr bool numeric = std::is_same_v<T, int> || std::is_same_v<T, std::optional<int>> ||
                             std::is_same_v<T, std::optional<std::uint64_t>>;
    constexpr auto kind = std::is_same_v<T, bool>       ? Kind::toggle
                          : std::is_same_v<T, fs::path> ? Kind::path
                          : numeric                     ? Kind::number
                                                        : Kind::text;
    return {
        name,
        placeholder,
        help,
        kind,
        takes == Takes::on_reload,
        [](ServerSettings& settings, std::string_view text) { return parse(trimmed(text), settings.*member, range); },
        [](ServerSettings& settings, const ServerSettings& from) {
            return std::exchange(settings.*member, from.*member) != from.*member;
        }};
}

using S = ServerSettings;
using enum Takes;
constexpr std::array declared{
    declare<&S::name, Range{0, max_server_name_bytes}>("name", "TEXT", on_reload, "Shown in server lists"),
    declare<&S::bind>("bind", "IP", at_start, "The address to listen on (default: all)"),
    declare<&S::port, Range{0, 65535}>("port", "N", at_start, "The UDP port (default 7477; 0 takes a free one)"),
    declare<&S::http>("http", "IP:PORT", at_start, "Serve /metrics, /healthz and a status page"),
    declare<&S::data_dir>("data_dir", "DIR", at_start, "For the key, the database, replays and the admin socket"),
    declare<&S::content>("content", "DIR", on_reload, "Content that adds to the game's own"),
    declare<&S::max_players, Range{1, 4000}>("max_players", "N", on_reload,
                                             "Pilots and spectators in all rooms (default 256)"),
    declare<&S::max_per_address, Range{1, 100000}>("max_per_address", "N", on_reload,
                                                   "From one IP address (default 64)"),
    declare<&S::stage, Range{0, 122}>("stage", "STAGE", on_reload,
                                      "Start this mode or stage in every room, with no lobby"),
    declare<&S::seed>("seed", "N", on_reload, "The same random numbers in every room"),
    declare<&S::record>("record", "", on_reload, "Write each room's replay under replays/ in the data folder"),
    declare<&S::record_limit_mb, Range{1, 1000000}>("record_limit_mb", "N", at_start,
                                                    "For all replays together (default 1024)"),
    declare<&S::password_file>("password_file", "FILE", on_reload, "Players must know the password on its first line"),
    declare<&S::key_file>("key_file", "FILE", at_start, "The server's secret key (default: made in the data folder)"),
    declare<&S::allow_file>("allow_file", "FILE", on_reload, "Admit only the pilots whose keys it lists"),
    declare<&S::bans_file>("bans_file", "FILE", on_reload, "Keys and addresses to ban; read again when it changes"),
    declare<&S::drain_seconds, Range{0, 86400}>("drain_seconds", "N", on_reload,
                                                "How long runs may go on after SIGTERM (default 0; under Agones, 30)"),
    declare<&S::reservation_seconds, Range{1, 3600}>(
        "reservation_seconds", "N", at_start, "How long an Agones allocation waits for its players (default 60)"),
    declare<&S::log_format>("log_format", "text|json", at_start, "For people, or one JSON object a line"),
    declare<&S::log_chat>("log_chat", "", on_reload, "Log what players say"),
};

std::vector<std::string_view> setting_names() {
    std::vector<std::string_view> names;
    std::ranges::transform(declared, std::back_inserter(names), &Setting::name);
    return names;
}

std::string variable_for(std::string_view name) {
    auto text = fmt::format("{}{}", variable_prefix, name);
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::toupper(letter); });
    return text;
}

/// A variable that seems to be for this server, but names no setting.
struct Stray {
    std::string name;
    std::optional<std::string_view> meant;
};

std::vector<Stray> strays_in(const SettingSources& sources) {
    auto names = setting_names();
    names.emplace_back("config");
    std::vector<Stray> strays;
    for (const auto& [name, value] : sources.environment) {
        const auto spelling = plain_spelling(clean_text(name, 100));
        const auto gap = spelling.find('_', std::size("strike"));  // Past the one in "strike_zone".
        if (gap <= variable_prefix.size() && probably_meant(spelling.substr(0, gap), words("strikezone")) &&
            std::ranges::count(names, name, variable_for) == 0) {
            const auto rest = spelling.substr(gap + 1);
            strays.push_back({name, rest.contains("password") ? "password_file" : probably_meant(rest, names)});
        }
    }
    return strays;
}

/// Docker's --env-file keeps the quotes that a shell would remove.
std::string_view without_quotes(std::string_view text) {
    text = trimmed(text);
    const bool quoted = text.size() >= 2 && text.find_first_of("\"'") == 0 && text.find(text[0], 1) == text.size() - 1;
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// A value as a flag would give it. A relative path is taken from where the file is.
Result<std::string> text_of(const toml::node& node, const Setting& setting, const fs::path& file) {
    if (const auto* text = node.as_string()) {
        const auto path = typed_path(trimmed(**text));
        return setting.kind == Setting::Kind::path && path && !path->empty() ? (file.parent_path() / *path).string()
                                                                             : **text;
    }
    if (node.is_integer() && setting.kind == Setting::Kind::number) {
        return std::to_string(**node.as_integer());
    }
    if (node.is_boolean() && setting.kind == Setting::Kind::toggle) {
        return **node.as_boolean() ? "true" : "false";
    }
    constexpr auto wanted = words("text in quotes", "a path in quotes", "a whole number", "true or false");
    return failure("must be {}", wanted[to_raw(setting.kind)]);
}

Result<> apply_file(ServerSettings& settings, const fs::path& typed) {
    const auto file = typed_path(without_quotes(typed.string())).value_or(typed);
    const auto table = parse_toml_file(file);
    if (!table) {
        return std::unexpected{table.error()};
    }
    for (const auto& [key, node] : entries_of(*table)) {
        const auto* setting = std::ranges::find(declared, key, &Setting::name);
        if (setting == declared.end()) {
            const auto hint = node->is_table() ? "; settings stand at the top, under no header"
                                               : suggestion(clean_text(key, 60), setting_names());
            return failure("{}: unknown key '{}'{}", place_of(*node), clean_text(key, 60),
                           key == "password" ? "; put it in a file, and name that in 'password_file'" : hint);
        }
        const auto& origin = settings.origins[setting->name] = fmt::format("{}: '{}'", place_of(*node), key);
        const auto text = text_of(*node, *setting, file);
        if (const auto done = text ? setting->set(settings, *text) : std::unexpected{text.error()}; !done) {
            return failure("{} {}", origin, done.error());
        }
    }
    return {};
}

/// An empty variable counts as unset, since that is what Compose and shells make of one that they lack.
Result<> apply_flag_or_variable(ServerSettings& settings, const Setting& setting, const SettingSources& sources) {
    const auto apply = [&](const std::string& source, std::string_view text) {
        settings.origins[setting.name] = source;
        const auto done = setting.set(settings, text);
        return done ? done : failure("{} {}", source, done.error());
    };
    if (const auto flag = sources.flags.find(std::string{setting.name}); flag != sources.flags.end()) {
        return apply(setting.flag(), flag->second);
    }
    const auto variable = sources.environment.find(setting.variable());
    const auto text = variable == sources.environment.end() ? "" : without_quotes(variable->second);
    return text.empty() ? Result<>{} : apply(setting.variable(), text);
}

/// Other stray variables only get a warning, since Kubernetes makes some for a Service that is named like the game.
Result<> check_guards(const ServerSettings& settings, const SettingSources& sources) {
    const auto strays = strays_in(sources);
    for (const auto& [name, member] : guards) {
        if (!(settings.*member).empty()) {
            continue;
        }
        if (sources.flags.contains(std::string{name})) {
            return failure("{} must name a file", std::ranges::find(declared, name, &Setting::name)->flag());
        }
        if (const auto stray = std::ranges::find(strays, std::optional{name}, &Stray::meant); stray != strays.end()) {
            return failure("the variable {} is no setting; name a file in {}", stray->name, variable_for(name));
        }
    }
    return {};
}

}  // namespace

std::string ServerSettings::with_origin(std::string_view setting, const std::string& cause) const {
    const auto origin = origins.find(setting);
    return origin == origins.end() ? cause : fmt::format("{}: {}", origin->second, cause);
}

std::string ServerSettings::with_origin(std::string_view setting, const fs::path& named,
                                        const std::string& cause) const {
    return cause.starts_with(named.string() + ": ") ? with_origin(setting, cause) : cause;
}

std::string Setting::flag() const {
    auto text = fmt::format("--{}", name);
    std::ranges::replace(text, '_', '-');
    return text;
}

std::string Setting::variable() const {
    return variable_for(name);
}

std::span<const Setting> all_settings() {
    return declared;
}

Result<ServerSettings> load_settings(const SettingSources& sources) {
    ServerSettings settings;
    if (const auto done = sources.file.empty() ? Result<>{} : apply_file(settings, sources.file); !done) {
        return std::unexpected{done.error()};
    }
    for (const auto& setting : declared) {
        if (const auto done = apply_flag_or_variable(settings, setting, sources); !done) {
            return std::unexpected{done.error()};
        }
    }
    if (const auto guarded = check_guards(settings, sources); !guarded) {
        return std::unexpected{guarded.error()};
    }
    if (settings.data_dir.empty()) {
        settings.data_dir = user_data_folder("strikezone-server");
    }
    return settings;
}

std::vector<std::string> stray_variables(const SettingSources& sources) {
    std::vector<std::string> warnings;
    for (const auto& [name, meant] : strays_in(sources)) {
        warnings.push_back(fmt::format("the variable {} is no setting, and is ignored{}", name,
                                       meant ? fmt::format("; did you mean '{}'?", variable_for(*meant)) : ""));
    }
    return warnings;
}

}  // namespace sz
