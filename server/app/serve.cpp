#include "common/os/environment.hpp"
#include "common/os/program.hpp"
#include "common/os/signals.hpp"
#include "common/os/worker.hpp"
#include "server/app/commands.hpp"
#include "server/host/host.hpp"
#include "server/ops/admin_socket.hpp"
#include "server/ops/agones.hpp"
#include "server/ops/http.hpp"
#include "server/ops/policy_files.hpp"
#include "server/store/checkpoints.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/scorekeeper.hpp"

namespace sz {
namespace {

/// Starting is a long row of steps that can each fail, and `run_program` reports the first.
template <class T>
T or_stop(Result<T> result, const std::function<std::string(const std::string&)>& explain = std::identity{}) {
    if (!result) {
        throw std::runtime_error{explain(result.error())};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

Policy first_policy(const SettingSources& sources, const ServerSettings& settings) {
    auto policy = load_policy(settings);
    if (!policy && sources.flags.contains("stage")) {
        auto without = settings;
        without.stage.clear();
        or_stop(load_policy(without));
        throw WrongCall{policy.error()};
    }
    return or_stop(std::move(policy));
}

void measure(LoopMetrics& metrics, const Host::Turn& turn, const Host& host, const Scorekeeper& scorekeeper) {
    if (turn.ticked) {
        metrics.tick_seconds.Observe(Seconds{turn.work}.count());
        metrics.overruns += turn.late ? 1 : 0;
    }
    const auto traffic = host.listener().traffic();
    metrics.bytes_in = traffic.bytes_in;
    metrics.bytes_out = traffic.bytes_out;
    metrics.half_open_resets = traffic.half_open_resets;
    metrics.sifted_out = traffic.sifted_out;
    metrics.unsaved_results = scorekeeper.unsaved();
}

void warn_of_surroundings(const SettingSources& sources, const ServerSettings& settings, const ListeningPort& port,
                          const Log& log) {
    for (const auto& warning : stray_variables(sources)) {
        log.warn("environment", {{"cause", warning}});
    }
    warn_of_content(settings, log);
    constexpr int bytes_for_each_player = 2048;
    if (port.receive_buffer_bytes() / bytes_for_each_player < settings.max_players / 2) {
        log.warn(
            "small_buffer",
            {{"cause", "a full server could overflow the kernel's receive buffer: set net.core.rmem_max to 4194304"}});
    }
}

/// Unless the thread is stopped first.
std::jthread exit_soon(int code) {
    return std::jthread{[code](const std::stop_token& stop) {
        if (sleep_unless_stopped(stop, 2s)) {
            std::_Exit(code);
        }
    }};
}

Result<> run_server(const SettingSources& sources, const ServerSettings& settings, const LinkFaults& faults,
                    const Log& log, std::jthread& last_resort) {
    auto policy = first_policy(sources, settings);
    // A pod's database goes with the pod, and a crew would not be sent to the same one again.
    const auto sidecar_port = sources.environment.find("AGONES_SDK_HTTP_PORT");
    const bool under_agones = sidecar_port != sources.environment.end();
    policy.checkpoints = !under_agones;
    const auto& folder = settings.data_dir;
    const auto data = or_stop(open_data_folder(folder, settings.key_file), [&](const std::string& cause) {
        return settings.with_origin("key_file", settings.key_file, cause);
    });
    const auto origin_of = [&](std::string_view setting) {
        return [&settings, setting](const std::string& cause) { return settings.with_origin(setting, cause); };
    };
    const auto& keys = data.keys;
    const auto& store = data.store;
    const auto host =
        or_stop(Host::open({settings.bind, static_cast<std::uint16_t>(settings.port)}, keys, policy, faults),
                origin_of("port"));

    Steward steward{sources, settings, std::move(policy), *host, *store, log};
    or_stop(steward.publish());
    Closing closing{*host, log};
    Admin admin{*host, steward, closing, *store, log, keys};
    const auto admin_socket = or_stop(serve_admin(folder, admin, log));
    LoopMetrics metrics;
    auto http_endpoint = settings.http;
    const auto http =
        http_endpoint ? or_stop(serve_http(*http_endpoint, *host, *store, metrics, log), origin_of("http")) : nullptr;
    std::optional<Agones> agones;
    if (under_agones) {
        agones.emplace(std::atoi(sidecar_port->second.c_str()), std::chrono::seconds{settings.reservation_seconds},
                       *host, log);
    }
    Scorekeeper scorekeeper{*store, *host, [&](const std::string& cause) { log.warn("scores", {{"cause", cause}}); }};
    const SignalWatch signals{[&](Signal signal) {
        if (signal == Signal::stop) {
            closing.stop_within(std::chrono::seconds{steward.settings().drain_seconds.value_or(under_agones ? 30 : 0)});
        } else {
            std::ignore = steward.reload();
        }
    }};

    log.info("listening", {{"address", to_string(host->listener().endpoint())},
                           {"key", key_text(keys.public_key)},
                           {"release", std::string{release()}},
                           {"data_dir", folder.string()},
                           {"http", http_endpoint ? to_string(*http_endpoint) : "off"}});
    warn_of_surroundings(sources, settings, host->listener(), log);
    if (!under_agones) {
        or_stop(restore_rooms(host->server(), *store, std::chrono::steady_clock::now(),
                              [&](const std::string& room, const std::string& cause) {
                                  log.warn("checkpoint_damaged", {{"room", room}, {"cause", cause}});
                              }));
    }
    release_spare_memory();
    host->run([&](const Host::Turn& turn) {
        const auto news = host->server().take_news();
        scorekeeper.take(news);
        for (const auto& item : news) {
            log.news(item, steward.logs_chat());
        }
        closing.after_turn(host->server());
        measure(metrics, turn, *host, scorekeeper);
    });
    auto saved = scorekeeper.finish();
    if (const auto stored = steward.store_bans(); !stored) {
        saved = failure("{}changes to bans could not be stored before stopping: {}",
                        saved ? "" : saved.error() + ", and ", stored.error());
    }
    agones.reset();
    log.info("stopped");
    last_resort = exit_soon(saved ? 0 : 1);  // Another thread may be waiting for a disk or for the log's reader.
    return saved;
}

}  // namespace

Result<> reset_damaged_files(const SettingSources& sources) {
    keep_new_files_private();
    const auto settings = or_stop(load_settings(sources));
    const auto done = or_stop(reset_damaged(settings.data_dir, settings.key_file));
    fmt::print("{}\n", done.empty() ? "nothing is missing or damaged" : fmt::format("{}", fmt::join(done, "\n")));
    return {};
}

Result<> serve(const SettingSources& sources, const LinkFaults& faults) {
    hold_signals();
    keep_new_files_private();
    const auto settings = or_stop(load_settings(sources));
    std::jthread last_resort;  // It outlives the log, whose thread waits for a reader that may never come.
    const Log log{settings.log_format};
    return run_server(sources, settings, faults, log, last_resort);
}

}  // namespace sz
