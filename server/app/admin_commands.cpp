#include <fmt/format.h>

#include "common/os/program.hpp"
#include "server/app/commands.hpp"
#include "server/app/table.hpp"
#include "server/ops/admin_socket.hpp"

namespace sz {
namespace {

/// Board by board, and the best first.
Result<Json> all_scores(const std::filesystem::path& data_folder, Json request) {
    std::vector<Json> runs;
    for (bool more = true; more;) {
        auto page = call_admin(data_folder, request);
        if (!page) {
            return page;
        }
        more = !page->empty();
        request["after"] = more ? page->back().at("id") : Json{};
        std::ranges::move(*page, std::back_inserter(runs));
    }
    std::ranges::sort(runs, {}, [](const Json& run) {
        const auto text = [&](const char* key) { return std::string_view{run.at(key).get_ref<const std::string&>()}; };
        return std::tuple{text("mode"),
                          text("difficulty"),
                          text("rules"),
                          run.at("crew_size").get<int>(),
                          run.at("wingmates").is_null() ? 0 : run.at("wingmates").get<int>(),
                          -run.at("score").get<std::int64_t>(),
                          run.at("id").get<std::int64_t>()};
    });
    return Json(std::move(runs));
}

Result<Json> carry_out(const std::filesystem::path& data_folder, const Json& request) {
    if (request.at("command") == "scores") {
        return all_scores(data_folder, request);
    }
    return request.at("command") == "backup"
               ? back_up(data_folder, std::filesystem::absolute(request.at("folder").get<std::string>()))
               : call_admin(data_folder, request);
}

}  // namespace

std::function<Result<>(const SettingSources&)> add_admin_commands(CLI::App& admin) {
    const auto request = std::make_shared<Json>();
    admin.require_subcommand(1);
    const auto* as_json = admin.add_flag("--json")->description("Print JSON, for scripts");
    const auto text = [&](CLI::App* command, const std::string& name, const std::string& key, const std::string& help) {
        return command->add_option_function<std::string>(
            name, [request, key](const std::string& value) { (*request)[key] = value; }, help);
    };
    const auto sentence = [&](CLI::App* command, const std::string& name, const std::string& key,
                              const std::string& help) {
        const auto keep = [request, key](const std::vector<std::string>& each) {
            (*request)[key] = fmt::format("{}", fmt::join(each, " "));
        };
        return command->add_option_function<std::vector<std::string>>(name, keep, help);
    };
    const auto toggle = [&](CLI::App* command, const std::string& name, const std::string& key,
                            const std::string& help) {
        command->add_flag_callback(name, [request, key] { (*request)[key] = true; }, help);
    };

    admin.add_subcommand("status", "The server at a glance");
    admin.add_subcommand("players", "Everyone on it");
    admin.add_subcommand("rooms", "Each room, and how far its run has come");
    sentence(admin.add_subcommand("say", "Tell every room"), "TEXT", "text", "The notice")->required();
    auto* kick = admin.add_subcommand("kick", "Remove a player from their room");
    text(kick, "WHO", "who", "An id or a name")->required();
    auto* ban = admin.add_subcommand("ban", "Shut out a player's key and address, or one key or address");
    text(ban, "WHO", "who", "An id, a name, a key or an IP address")->required();
    text(ban, "--for", "for", "Such as 15m, 12h or 7d (default: for ever)")->option_text("TIME");
    toggle(ban, "--key-only", "key_only", "Spare others at the same address");
    for (auto* command : {kick, ban}) {
        sentence(command, "REASON,--reason", "reason", "What they are told");
    }
    admin.add_subcommand("bans", "The bans in force");
    text(admin.add_subcommand("unban", "Lift a ban"), "WHICH", "which", "Its id, key or address")->required();
    admin.add_subcommand("scores", "The ranked runs, board by board");
    admin.add_subcommand("reload", "Read the settings, content and lists again");
    toggle(admin.add_subcommand("drain", "Let runs finish, but admit nobody and start none"), "--cancel", "cancel",
           "Open again");
    text(admin.add_subcommand("backup", "Copy the database and the key into a new data folder"), "DIR", "folder",
         "A folder that holds neither yet")
        ->required();

    return [&admin, request, as_json](const SettingSources& sources) -> Result<> {
        (*request)["command"] = admin.get_subcommands().front()->get_name();
        if (request->contains("for")) {
            from_call(parse_duration(request->at("for").get<std::string>()));
        }
        const auto settings = load_settings(sources);
        const auto answer = settings ? carry_out(settings->data_dir, *request) : std::unexpected{settings.error()};
        if (!answer) {
            return std::unexpected{answer.error()};
        }
        fmt::print("{}", as_printed(*answer, as_json->count() > 0));
        return {};
    };
}

}  // namespace sz
