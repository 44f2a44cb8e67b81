#include "client/profile/profile.hpp"

#include "client/profile/datum_writer.hpp"
#include "client/profile/player_file.hpp"
#include "common/base/text.hpp"

namespace sz {
namespace {

/// Each problem is a dialog to dismiss, so a file with more gets a count of the rest.
constexpr std::size_t most_mistakes_told = 5;

template <class T>
Result<> success_of(const Result<T>& result) {
    return result ? Result<>{} : std::unexpected{result.error()};
}

// These check what the limits of a field cannot say.

void finish_reading(Settings& settings, PlayerFile& file, const ControlSpeller& spell) {
    file.reject_unless("host.address", [](std::string_view text) { return success_of(parse_ip(text)); });
    for (const auto action : names_of(Action{})) {
        file.reject_unless(fmt::format("keys.{}", action),
                           [&](std::string_view text) { return success_of(spell(text)); });
    }
    settings = file.read<Settings>();
    settings.name = clean_text(settings.name, max_pilot_name_bytes);
    for (auto& controls : settings.keys.each) {
        for (auto& control : controls) {
            control = spell(control).value_or(control);
        }
    }
}

void finish_reading(ServerList& servers, PlayerFile& file, const ControlSpeller& /*spell*/) {
    for (const auto list : words("favourites", "recent")) {
        file.reject_unless(list, [](std::string_view text) { return success_of(parse_address(text)); });
    }
    servers = file.read<ServerList>();
}

void finish_reading(Progress& /*progress*/, PlayerFile& /*file*/, const ControlSpeller& /*spell*/) {}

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

template <class T>
T value_in(PlayerFile& file, const ControlSpeller& spell) {
    T value;
    file.adopt_misspelt_sections(DatumWriter::of(value).keys);
    value = file.read<T>();
    finish_reading(value, file, spell);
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
void Profile::read(File<T>& file, T& value) {
    auto on_disk = PlayerFile::open(folder_ / file.name);
    if (on_disk) {
        file.saved = value = value_in<T>(*on_disk, spell_);
        report_mistakes(file.name, file.told, on_disk->mistakes());
    }
    if (const auto writable = on_disk ? on_disk->writable() : success_of(on_disk); !writable) {
        report(file.problem, writable.error());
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
    auto on_disk = PlayerFile::open(path);
    if (on_disk && !on_disk->is_empty()) {
        take_in(value, file.saved, value_in<T>(*on_disk, spell_));
        report_mistakes(file.name, file.told, on_disk->mistakes());
    }
    if (const auto written =
            on_disk ? on_disk->write(DatumWriter::of(file.saved), DatumWriter::of(value)) : success_of(on_disk)) {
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

void Profile::report_mistakes(std::string_view name, std::vector<std::string>& told,
                              const std::vector<std::string>& mistakes) {
    const auto path = (folder_ / name).string();
    // Saving can move a mistake to another line, so it is known by its cause.
    const auto told_before = std::exchange(told, {});
    std::size_t count = 0;
    for (const auto& mistake : mistakes) {
        const auto& cause = told.emplace_back(cause_in(mistake, path));
        if (std::ranges::count(told_before, cause) == 0 && ++count <= most_mistakes_told) {
            problems_.push_back(mistake + " (the rest of the file is used)");
        }
    }
    if (count > most_mistakes_told) {
        problems_.push_back(fmt::format("{}: more mistakes follow those, {} in all", path, count));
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
