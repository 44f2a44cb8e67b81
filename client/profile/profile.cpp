#include "client/profile/profile.hpp"

#include <sstream>

#include "client/profile/toml_writer.hpp"
#include "common/base/text.hpp"
#include "common/content/toml_reader.hpp"
#include "common/os/files.hpp"

namespace sz {
namespace {

/// Raise it when a release writes something that the one before would misread.
constexpr int file_format = 1;

constexpr std::string_view settings_file = "settings.toml";
constexpr std::string_view progress_file = "progress.toml";
constexpr std::string_view servers_file = "servers.toml";

// These check what the limits of a field cannot say.

Result<> finish_reading(Settings& settings, const toml::table& table, const ControlSpeller& spell) {
    settings.name = clean_text(settings.name, max_pilot_name_bytes);
    if (const auto ip = parse_ip(settings.host.address); !ip) {
        return failure("{}: {}", place_of(*table["host"]["address"].node()), ip.error());
    }
    for (std::size_t i = 0; i < action_count; ++i) {
        const auto* written = table["keys"][names_of(Action{})[i]].node();
        if (written == nullptr) {
            continue;
        }
        for (auto& control : settings.keys.each[i]) {
            const auto spelt = spell(control);
            if (!spelt) {
                return failure("{}: {}", place_of(*written), spelt.error());
            }
            control = *spelt;
        }
    }
    return {};
}

Result<> finish_reading(ServerList& /*servers*/, const toml::table& table, const ControlSpeller& /*spell*/) {
    for (const auto& [name, addresses] : table) {
        for (const auto& node : *addresses.as_array()) {
            if (const auto address = parse_address(node.value_or(std::string_view{})); !address) {
                return failure("{}: {}", place_of(node), address.error());
            }
        }
    }
    return {};
}

Result<> finish_reading(Progress& /*progress*/, const toml::table& /*table*/, const ControlSpeller& /*spell*/) {
    return {};
}

template <class T>
Result<T> read_player_file(const std::filesystem::path& path, const ControlSpeller& spell) {
    T value;
    if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
        return value;
    }
    auto table = parse_toml_file(path);
    if (!table) {
        return std::unexpected{table.error()};
    }
    if (const auto* format = table->get("format"); format != nullptr && format->value<int>() != file_format) {
        return failure("{}: this release reads only format {}, written as a number; the file may be a newer release's",
                       place_of(*format), file_format);
    }
    table->erase("format");
    TomlReader reader;
    reader.read(*table, value);
    if (!reader.mistakes().empty()) {
        return std::unexpected{reader.mistakes().front()};
    }
    if (const auto finished = finish_reading(value, *table, spell); !finished) {
        return std::unexpected{finished.error()};
    }
    return value;
}

}  // namespace

void ServerList::visit(const std::string& address) {
    std::erase(recent, address);
    recent.insert(recent.begin(), address);
    recent.resize(std::min<std::size_t>(recent.size(), max_recent));
}

void ServerList::toggle_favourite(const std::string& address) {
    if (std::erase(favourites, address) == 0 && std::ssize(favourites) < max_favourites) {
        favourites.push_back(address);
    }
}

template <class T>
std::optional<T> Profile::read(std::string_view name) {
    auto value = read_player_file<T>(folder_ / name, spell_);
    if (!value) {
        problems_.push_back(
            fmt::format("{} (nothing is saved to this file until it is mended or removed)", value.error()));
        return std::nullopt;
    }
    return std::move(*value);
}

template <class T>
void Profile::write(std::string_view name, T& value, std::optional<T>& saved) {
    if (!saved || *saved == value) {
        return;
    }
    // The file may have been edited since the game started, or written by a second game.
    saved = read<T>(name);
    if (!saved) {
        return;
    }
    if constexpr (std::is_same_v<T, Progress>) {
        for (const auto& [stage, record] : saved->sectors) {
            value.reach(stage, record.medal);
        }
    }
    std::ostringstream text;
    text << "# Strikezone rewrites this file, without any comments of yours.\nformat = " << file_format << '\n'
         << TomlWriter::node_of(value) << '\n';
    if (const auto written = write_file(folder_ / name, text.str(), Readers::owner); !written) {
        problems_.push_back(written.error());
    }
    saved = value;
}

Profile::Profile(std::filesystem::path folder, ControlSpeller spell)
    : folder_{std::move(folder)},
      spell_{std::move(spell)},
      saved_settings_{read<Settings>(settings_file)},
      saved_progress_{read<Progress>(progress_file)},
      saved_servers_{read<ServerList>(servers_file)} {
    settings = saved_settings_.value_or(Settings{});
    progress = saved_progress_.value_or(Progress{});
    servers = saved_servers_.value_or(ServerList{});
}

void Profile::save() {
    write(settings_file, settings, saved_settings_);
    write(progress_file, progress, saved_progress_);
    write(servers_file, servers, saved_servers_);
}

std::string call_sign(const Bytes32& key) {
    constexpr auto signs = words("Comet", "Lynx", "Rigel", "Heron", "Ember", "Zephyr", "Onyx", "Marlin", "Quasar",
                                 "Jackal", "Sirius", "Osprey", "Cinder", "Mako", "Pulsar", "Wren");
    return fmt::format("{} {}", signs[static_cast<std::size_t>(key[0]) % signs.size()],
                       10 + static_cast<int>(key[1]) % 90);
}

}  // namespace sz
