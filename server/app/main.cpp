#include <spdlog/spdlog.h>

#include "common/os/files.hpp"
#include "common/os/program.hpp"
#include "common/os/signals.hpp"
#include "common/secure/key_file.hpp"
#include "common/transport/link_flags.hpp"
#include "server/host/host.hpp"

int main(int argc, char** argv) {
    using namespace sz;
    CLI::App app{"The dedicated server of Strikezone", "strikezone-server"};
    std::string bind = "0.0.0.0";
    std::uint16_t port = default_port;
    std::filesystem::path data = user_data_folder("strikezone-server");
    std::filesystem::path content_folder;
    std::filesystem::path password_file;
    Policy policy;
    LinkFaults faults;
    app.add_option("--bind", bind);
    app.add_option("--port", port);
    app.add_option("--data-dir", data);
    app.add_option("--content", content_folder);
    app.add_option("--password-file", password_file);
    app.add_option("--max-players", policy.max_players)->check(CLI::Range(1, 4000));
    app.add_option("--max-per-address", policy.max_per_address)->check(CLI::Range(1, 4000));
    app.add_option("--stage", policy.stage);
    app.add_option("--seed", policy.seed);
    add_link_flags(app, faults);
    return run_program(app, argc, argv, [&]() -> Result<> {
        policy.content = from_call(load_packed_content(content_folder));
        policy.password = password_file.empty() ? "" : from_call(read_password_file(password_file));
        const auto keys = from_call(read_or_make_key_file(data / "server.key"));
        const auto host = from_call(Host::open({from_call(parse_ip(bind)), port}, keys, policy, faults));
        const SignalWatch signals{[&](Signal /*signal*/) { host->stop(); }};
        spdlog::info("listening address={}", to_string(host->listener().endpoint()));
        host->run([&](const Host::Turn& /*turn*/) { std::ignore = host->server().take_news(); });
        return {};
    });
}
