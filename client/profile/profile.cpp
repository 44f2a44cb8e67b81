#include "client/profile/profile.hpp"

#include "client/profile/datum_writer.hpp"
#include "client/splice/splice.hpp"
#include "common/base/text.hpp"
#include "common/content/toml_reader.hpp"
#include "common/os/files.hpp"

namespace sz {
namespace {

/// Raise it when a release writes something that the one before would misread.
constexpr int file_format = 1;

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

// These add to a list what was done to it by hand, or by a second game, since `saved`.

void take_in(Settings& /*settings*/, const Settings& /*saved*/, const Settings& /*on_disk*/) {}

void take_in(Progress& progress, const Progress& /*saved*/, const Progress& on_disk) {
    for (const auto& [stage, record] : on_disk.sectors) {
        progress.reach(stage, record.medal);
    }
}

void take_in(ServerList& servers, const ServerList& saved, const ServerList& on_disk) {
    const auto has = [](const ServerList& list, const std::string& address) {
        return std::ranges::count(list.favourites, address) > 0;
    };
    auto merged = on_disk;
    std::erase_if(merged.favourites,
                  [&](const auto& address) { return has(saved, address) && !has(servers, address); });
    for (const auto& address : servers.favourites) {
        if (!has(saved, address) && !has(merged, address)) {
            merged.toggle_favourite(address);
        }
    }
    servers.favourites = merged.favourites;
}

/// A file's text, and what it means.
template <class T>
struct Reading {
    std::string text;
    T value;
};

template <class T>
Result<Reading<T>> read_player_file(const std::filesystem::path& path, const ControlSpeller& spell) {
    const auto text = is_absent(path) ? std::string{} : read_text_file(path, max_toml_bytes);
    auto table = text ? parse_toml(*text, path.string()) : std::unexpected{text.error()};
    if (!table) {
        return std::unexpected{table.error()};
    }
    if (const auto* format = table->get("format"); format != nullptr && format->value<int>() != file_format) {
        return failure("{}: this release reads only format {}, written as a number; the file may be a newer release's",
                       place_of(*format), file_format);
    }
    table->erase("format");
    T value;
    TomlReader reader;
    reader.read(*table, value);
    if (!reader.mistakes().empty()) {
        return std::unexpected{reader.mistakes().front()};
    }
    if (const auto finished = finish_reading(value, *table, spell); !finished) {
        return std::unexpected{finished.error()};
    }
    return Reading<T>{*text, std::move(value)};
}

/// Makes the same changes to `written` as lead from `before` to `after`. No key is removed.
void carry_over(Datum& written, const Datum& before, const Datum& after) {
    if (after.kind != Datum::Kind::table || (after.keys.empty() && !written)) {
        written = after;
    }
    for (const auto& key : after.keys) {
        if (before[key] != after[key]) {
            carry_over(written.put(key), before[key], after[key]);
        }
    }
}

template <class T>
Result<> write_player_file(const std::filesystem::path& path, const ControlSpeller& spell, T& saved, T& value) {
    const auto on_disk = read_player_file<T>(path, spell);
    if (!on_disk) {
        return std::unexpected{on_disk.error()};
    }
    // A new file lists every setting. In any other, what the game has not changed stays as it is written.
    auto source = on_disk->text;
    auto before = DatumWriter::of(saved);
    if (source.empty()) {
        source = fmt::format(
            "# You may edit this file. Strikezone changes only the values that change in the game.\nformat = {}\n",
            file_format);
        before = {};
    } else {
        take_in(value, saved, on_disk->value);
    }
    auto wanted = parse_datum(source).value();
    carry_over(wanted, before, DatumWriter::of(value));
    const auto text = spliced(source, {}, wanted);
    return text ? write_file(path, *text, Readers::owner) : failure("{}: {}", path.string(), text.error());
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
void Profile::read(File<T>& file, T& value) {
    if (const auto reading = read_player_file<T>(folder_ / file.name, spell_)) {
        file.saved = value = reading->value;
    } else {
        report(file.problem, reading.error());
    }
}

template <class T>
void Profile::write(File<T>& file, T& value) {
    if (value == file.saved) {
        return;
    }
    const auto path = folder_ / file.name;
    std::error_code absent;
    const auto modified = std::filesystem::last_write_time(path, absent);
    if (!file.problem.empty() && file.refused.first == value && file.refused.second == modified) {
        return;
    }
    if (const auto written = write_player_file(path, spell_, file.saved, value)) {
        file.saved = value;
        file.problem.clear();
    } else {
        file.refused = {value, modified};
        report(file.problem, written.error());
    }
}

void Profile::report(std::string& last_problem, const std::string& problem) {
    if (std::exchange(last_problem, problem) != problem) {
        problems_.push_back(fmt::format("{} (nothing is saved to this file until that is mended)", problem));
    }
}

Profile::Profile(std::filesystem::path folder, ControlSpeller spell)
    : folder_{std::move(folder)}, spell_{std::move(spell)} {
    read(settings_file_, settings);
    read(progress_file_, progress);
    read(servers_file_, servers);
}

void Profile::save() {
    write(settings_file_, settings);
    write(progress_file_, progress);
    write(servers_file_, servers);
}

std::string call_sign(const Bytes32& key) {
    constexpr auto signs = words("Comet", "Lynx", "Rigel", "Heron", "Ember", "Zephyr", "Onyx", "Marlin", "Quasar",
                                 "Jackal", "Sirius", "Osprey", "Cinder", "Mako", "Pulsar", "Wren");
    return fmt::format("{} {}", signs[static_cast<std::size_t>(key[0]) % signs.size()],
                       10 + static_cast<int>(key[1]) % 90);
}

}  // namespace sz
