#include "common/os/environment.hpp"
#include "common/os/program.hpp"
#include "common/secure/keys.hpp"
#include "common/transport/link_flags.hpp"
#include "server/app/commands.hpp"

namespace sz {
namespace {

/// A flag's value is checked at once, so that a wrong one is a wrong call.
void add_setting_flags(CLI::App& app, SettingSources& sources) {
    app.add_option("--config", sources.file, "A TOML file of settings")
        ->option_text("FILE")
        ->envname("STRIKEZONE_CONFIG");
    for (const auto& setting : all_settings()) {
        const auto keep = [&](const std::string& text) {
            ServerSettings scratch;
            if (const auto done = setting.set(scratch, text); !done) {
                throw WrongCall{fmt::format("{} {}", setting.flag(), done.error())};
            }
            sources.flags[std::string{setting.name}] = text;
        };
        if (setting.kind == Setting::Kind::toggle) {
            app.add_flag_function(
                setting.flag(), [keep](std::int64_t count) { keep(count > 0 ? "true" : "false"); },
                std::string{setting.help});
        } else {
            app.add_option_function<std::string>(setting.flag(), keep, std::string{setting.help})
                ->option_text(std::string{setting.placeholder});
        }
    }
}

}  // namespace
}  // namespace sz

// NOLINTNEXTLINE(bugprone-exception-escape): outside run_program, only a flag that is defined wrongly can throw.
int main(int argc, char** argv) {
    using namespace sz;
    CLI::App app{"The dedicated server of Strikezone. It needs no configuration to start.", "strikezone-server"};
    app.footer(
        "Each setting has one name for file, environment and flag: max_players, "
        "STRIKEZONE_MAX_PLAYERS,\n--max-players. Each beats the one before.");
    app.fallthrough()->require_subcommand(0, 1);
    SettingSources sources{.environment = environment()};
    LinkFaults faults;
    add_setting_flags(app, sources);
    add_link_flags(app, faults);

    const auto* checking = app.add_subcommand("check", "Find every mistake in the settings and the content");
    const auto* resetting = app.add_subcommand(
        "reset-damaged", "Replace a missing or damaged key or database in --data-dir with a new one");
    std::string argument;
    bool json = false;
    auto* querying = app.add_subcommand("query", "Ask a server about itself");
    querying->add_option("ADDRESS", argument, "host, host:port or a strikezone:// link")->required();
    querying->add_flag("--json", json, "For scripts");
    auto* admin = app.add_subcommand("admin", "Command the server that runs from --data-dir");
    const auto administer = add_admin_commands(*admin);
    auto* replay = app.add_subcommand("replay", "Look into a replay")->require_subcommand(1);
    auto* dumping = replay->add_subcommand("dump", "Print each snapshot as a line of JSON");
    auto* verifying = replay->add_subcommand("verify", "Simulate it again, and name the first difference");
    for (auto* command : {dumping, verifying}) {
        command->add_option("REPLAY", argument)->required();
    }

    // One pilot's key in 64 starts with a dash. A space keeps it from being taken for flags, and is trimmed later.
    std::vector<std::string> words{argv, argv + argc};
    for (int i = 0; i < argc; ++i) {
        if (words[i].starts_with('-') && parse_key(words[i])) {
            argv[i] = words[i].insert(0, " ").data();
        }
    }
    return run_program(app, argc, argv, [&] {
        if (*replay) {
            return *dumping ? dump_replay(argument) : verify_replay(argument);
        }
        if (*resetting) {
            return reset_damaged_files(sources);
        }
        if (*querying) {
            return query(argument, json);
        }
        return *admin ? administer(sources) : *checking ? check(sources) : serve(sources, faults);
    });
}
