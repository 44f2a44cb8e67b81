#include "server/ops/admin.hpp"

#include <charconv>

#include "common/base/text.hpp"
#include "common/os/files.hpp"
#include "common/secure/key_file.hpp"

namespace sz {
namespace {

template <class T>
std::unexpected<std::string> passed_on(const Result<T>& result) {
    return std::unexpected{result.error()};
}

Json row_of(const Ban& ban) {
    return {{"id", ban.id > 0 ? Json(ban.id) : Json{}},
            {"name", ban.name},
            {"key", ban.key ? Json(key_text(*ban.key)) : Json{}},
            {"address", ban.ip ? Json(to_string(*ban.ip)) : Json{}},
            {"until", ban.until ? Json(date_text(*ban.until)) : Json{}},
            {"reason", ban.reason}};
}

Json row_of(const StoredRun& run) {
    const auto& [rules, mode, difficulty, crew_size, wingmates] = run.board;
    return {{"id", run.id},
            {"mode", mode},
            {"difficulty", difficulty},
            {"crew_size", crew_size},
            {"wingmates", rules == first_release_rules ? Json{} : Json(wingmates)},
            {"rules", rules},
            {"score", run.entry.score},
            {"won", run.entry.won},
            {"stages_cleared", run.entry.stages_cleared},
            {"seconds", run.duration.count()},
            {"finished", date_text(WallTime{std::chrono::seconds{run.entry.date}})},
            {"crew", run.entry.crew},
            {"keys", run.keys}};
}

Json row_of(const ServerStatus::Room& room) {
    const auto& content = *room.content;
    return {{"name", room.name},
            {"phase", name_of(room.run.phase)},
            {"mode", content.name(room.run.setup.mode)},
            {"difficulty", content.name(room.run.setup.difficulty)},
            {"stage", content.name(room.run.stage)},
            {"score", room.run.score},
            {"tick", number_of(room.tick)},
            {"pilots", room.pilots},
            {"paused", room.paused},
            {"ranked", !room.practice}};
}

template <class T>
Json rows_of(const std::vector<T>& items) {
    auto rows = Json::array();
    for (const auto& item : items) {
        rows.push_back(row_of(item));
    }
    return rows;
}

}  // namespace

Result<std::chrono::seconds> parse_duration(std::string_view text) {
    constexpr std::string_view units = "smhd";
    constexpr std::array seconds_in{1, 60, 3600, 86400};
    int count = 0;
    const auto* unit = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
    if (count <= 0 || count > 1'000'000 || unit + 1 != text.data() + text.size() || !units.contains(*unit)) {
        return failure("'{}' is not a time such as 90s, 15m, 12h or 7d", clean_text(text, 60));
    }
    return std::chrono::seconds{std::int64_t{count} * seconds_in[units.find(*unit)]};
}

Result<Json> Admin::handle(std::string_view request) {
    using Command = std::pair<std::string_view, Result<Json> (Admin::*)(const Json&)>;
    static constexpr std::array<Command, 12> commands{{{"status", &Admin::status},
                                                       {"players", &Admin::players},
                                                       {"rooms", &Admin::rooms},
                                                       {"say", &Admin::say},
                                                       {"kick", &Admin::kick},
                                                       {"ban", &Admin::ban},
                                                       {"bans", &Admin::bans},
                                                       {"unban", &Admin::unban},
                                                       {"scores", &Admin::scores},
                                                       {"reload", &Admin::reload},
                                                       {"drain", &Admin::drain},
                                                       {"backup", &Admin::backup}}};
    try {
        const auto json = Json::parse(request);
        const auto* command = std::ranges::find(commands, json.at("command").get<std::string>(), &Command::first);
        if (command == commands.end()) {
            return failure("unknown command");
        }
        return (this->*command->second)(json);
    } catch (const Json::exception& error) {
        return failure("a malformed request: {}", clean_text(error.what(), 200));
    }
}

Result<Json> Admin::status(const Json& /*request*/) {
    const auto info = game_.ask([](const Server& server) { return server.info(); });
    if (!info) {
        return passed_on(info);
    }
    auto json = json_of(*info);
    json["uptime_seconds"] = (std::chrono::steady_clock::now() - started_) / 1s;
    return json;
}

Result<Json> Admin::players(const Json& /*request*/) {
    const auto status = game_.ask(status_of);
    if (!status) {
        return passed_on(status);
    }
    auto rows = Json::array();
    for (const auto& player : status->players) {
        rows.push_back({{"id", to_raw(player.id)},
                        {"name", player.name},
                        {"room", status->rooms[player.room].name},
                        {"state", player.away        ? "away"
                                  : player.spectator ? "watching"
                                                     : "flying"},
                        {"round_trip_ms", player.round_trip / 1ms},
                        {"loss_percent", std::lround(player.loss * 100)},
                        {"address", to_string(player.endpoint)},
                        {"key", key_text(player.key)}});
    }
    return rows;
}

Result<Json> Admin::rooms(const Json& /*request*/) {
    const auto status = game_.ask(status_of);
    return status ? Result<Json>{rows_of(status->rooms)} : passed_on(status);
}

Result<Json> Admin::say(const Json& request) {
    const auto text = clean_text(request.at("text").get<std::string>(), max_chat_bytes + 100);
    if (text.empty() || text.size() > max_chat_bytes) {
        return failure("a notice must have 1 to {} bytes", max_chat_bytes);
    }
    game_.post([text](Server& server) { server.announce(text); });
    return Json{{"said", text}};
}

Result<ServerStatus::Player> Admin::find_player(const std::string& who) {
    auto status = game_.ask(status_of);
    if (!status) {
        return passed_on(status);
    }
    // A number is always an id, or a player could take another's id as a name.
    const bool by_id = who.find_first_not_of("0123456789") == std::string::npos;
    auto& found = status->players;
    std::erase_if(found,
                  [&](const auto& player) { return who != (by_id ? std::to_string(to_raw(player.id)) : player.name); });
    if (found.size() != 1) {
        return failure("{} '{}'; 'admin players' lists their ids",
                       found.empty() ? "there is no player" : "several players are named", clean_text(who, 60));
    }
    return found.front();
}

Result<Json> Admin::kick(const Json& request) {
    const auto player = find_player(request.at("who"));
    if (!player) {
        return passed_on(player);
    }
    game_.post([id = player->id, reason = request.value("reason", "")](Server& server) { server.kick(id, reason); });
    return Json{{"kicked", to_raw(player->id)}, {"name", player->name}};
}

Result<Json> Admin::ban(const Json& request) {
    const std::string who{trimmed(request.at("who").get<std::string>())};
    Ban ban{.key = parse_key(who), .reason = clean_text(request.value("reason", ""), max_chat_bytes)};
    if (const auto ip = parse_ip(who)) {
        if (const auto namesake = find_player(who); namesake && namesake->endpoint.ip != *ip) {
            return failure("'{}' is also the name of player {}: ban that id, or the address once they have gone", who,
                           to_raw(namesake->id));
        }
        ban.ip = *ip;
    } else if (!ban.key) {
        const auto player = find_player(who);
        if (!player) {
            return passed_on(player);
        }
        ban.key = player->key;
        ban.name = player->name;
        ban.ip = request.value("key_only", false) ? std::nullopt : std::optional{player->endpoint.ip};
    }
    if (const auto lasting = request.value("for", ""); !lasting.empty()) {
        const auto seconds = parse_duration(lasting);
        if (!seconds) {
            return passed_on(seconds);
        }
        ban.until = wall_now() + *seconds;
    }
    const auto id = steward_.add_ban(ban);
    if (!id) {
        return passed_on(id);
    }
    ban.id = *id;
    log_.info("banned", {{"ban", ban.id}, {"who", who}, {"reason", ban.reason}});
    return row_of(ban);
}

Result<Json> Admin::bans(const Json& /*request*/) {
    std::ignore = steward_.store_bans();  // So that each has an id, if it can.
    const auto all = steward_.bans();
    return all ? Result<Json>{rows_of(*all)} : passed_on(all);
}

Result<Json> Admin::unban(const Json& request) {
    const auto lifted = steward_.lift_bans(std::string{trimmed(request.at("which").get<std::string>())});
    return lifted ? Result<Json>{rows_of(*lifted)} : passed_on(lifted);
}

Result<Json> Admin::scores(const Json& request) {
    constexpr int runs_in_a_page = 1000;
    const auto runs = store_.runs_after(request.value("after", std::int64_t{0}), runs_in_a_page);
    return runs ? Result<Json>{rows_of(*runs)} : passed_on(runs);
}

Result<Json> Admin::reload(const Json& /*request*/) {
    const auto pending = steward_.reload();
    return pending ? Result<Json>{Json{{"reloaded", true}, {"needs_restart", *pending}}} : passed_on(pending);
}

Result<Json> Admin::drain(const Json& request) {
    const bool draining = !request.value("cancel", false);
    const auto done = closing_.set_draining(draining);
    return done ? Result<Json>{Json{{"draining", draining}}} : passed_on(done);
}

Result<Json> Admin::backup(const Json& request) {
    const std::filesystem::path folder = request.at("folder").get<std::string>();
    std::error_code ignored;
    if (std::filesystem::exists(folder / database_name, ignored) ||
        std::filesystem::exists(folder / server_key_name, ignored)) {
        return failure("{}: it already holds a database or a key; name a new folder", folder.string());
    }
    auto done = write_key_file(folder / server_key_name, keys_.secret);
    done = done ? Store::copy(steward_.settings().data_dir / database_name, folder / database_name) : done;
    if (!done) {
        std::filesystem::remove(folder / server_key_name, ignored);  // Half a backup would pass for a whole one.
    }
    return done ? Result<Json>{Json{{"backup", folder.string()}}} : passed_on(done);
}

}  // namespace sz
