#include <atomic>
#include <fstream>
#include <thread>

#include "client/bots/bot.hpp"
#include "common/os/files.hpp"
#include "common/os/program.hpp"
#include "common/os/signals.hpp"
#include "common/os/sockets.hpp"
#include "common/transport/enet.hpp"
#include "common/transport/link_flags.hpp"

namespace sz {
namespace {

using SteadyClock = std::chrono::steady_clock;
using Bots = std::vector<std::unique_ptr<Bot>>;

struct BotFlags {
    std::string address;
    int count = 1;
    std::optional<int> room_size;
    std::string name = "Bot";
    std::optional<double> seconds;
    bool light = false;
    std::filesystem::path report;
    std::filesystem::path trace;
    std::filesystem::path password_file;
    LinkFaults faults;
};

Result<Invitation> shared_invitation(const BotFlags& flags) {
    const auto address = from_call(parse_address(flags.address));
    const auto ip = resolve(address.host);
    auto content = load_packed_content();
    const auto password = flags.password_file.empty() ? std::string{} : read_password_file(flags.password_file);
    if (!ip || !content || !password) {
        return std::unexpected{!ip ? ip.error() : !content ? content.error() : password.error()};
    }
    return Invitation{.server = {*ip, address.port},
                      .server_key = address.key,
                      .room = address.room,
                      .server_password = *password,
                      .room_password = *password,
                      .content = std::move(*content)};
}

std::unique_ptr<Bot> make_bot(const BotFlags& flags, Invitation invitation, int index, const Trace& trace) {
    invitation.identity = KeyPair::generate();
    invitation.name = flags.count == 1 ? flags.name : fmt::format("{} {}", clean_text(flags.name, 26), index + 1);
    if (flags.room_size) {
        invitation.room = fmt::format("{}-{}", clean_text(invitation.room, 26), index / *flags.room_size + 1);
    }
    auto transport = std::make_unique<BadLink>(make_dialler(), flags.faults, random_number());
    return flags.light ? make_light_bot(std::move(invitation), std::move(transport), SteadyClock::now())
                       : make_full_bot(std::move(invitation), std::move(transport), trace, SteadyClock::now());
}

/// Gives every bot a turn, again and again, until `done`.
void drive(const Bots& bots, Duration interval, const std::function<bool()>& done) {
    for (auto due = SteadyClock::now(); !done(); std::this_thread::sleep_until(due)) {
        for (const auto& bot : bots) {
            bot->turn(SteadyClock::now());
        }
        due = std::max(due + interval, SteadyClock::now());
    }
}

Result<> verdict(const Bots& bots, int wanted) {
    std::string cause = "no answer in time";
    int failures = wanted - static_cast<int>(bots.size());
    for (const auto& bot : bots) {
        const auto& ending = *bot->session().ending();
        failures += ending.cause != Ending::Cause::quit || bot->session().counts().joins == 0 ? 1 : 0;
        cause = ending.cause != Ending::Cause::quit ? ending.message : cause;
    }
    return failures == 0 ? Result<>{}
                         : failure("{} of {} bots could not join or were lost: {}", failures, wanted, cause);
}

Result<> run_bots(const BotFlags& flags) {
    std::atomic<bool> stopped = false;
    const SignalWatch signals{[&](Signal /*signal*/) { stopped = true; }};
    allow_many_sockets();
    auto invitation = shared_invitation(flags);
    if (!invitation) {
        return std::unexpected{invitation.error()};
    }
    if (flags.room_size && invitation->room.empty()) {
        invitation->room = fmt::format("bots-{:06x}", random_number() & 0xffffff);
    }
    std::ofstream trace_file;
    Trace trace;
    if (!flags.trace.empty()) {
        if (trace_file.open(flags.trace); !trace_file) {
            return failure("{}: cannot write it", flags.trace.string());
        }
        trace = [&](std::string_view line) { trace_file << line << '\n'; };
    }

    // A bad link is simulated only as finely as the bots take turns.
    const Duration interval = !flags.light ? Duration{4ms} : flags.count <= 512 ? tick_duration : 2 * tick_duration;
    const auto began = SteadyClock::now();
    Bots bots;
    const auto all = [&](auto test) {
        return std::ranges::all_of(bots, [&](const auto& bot) { return test(bot->session()); });
    };
    drive(bots, interval, [&] {
        constexpr int joins_in_a_turn = 32;
        for (int i = 0; i < joins_in_a_turn && std::ssize(bots) < flags.count; ++i) {
            bots.push_back(make_bot(flags, *invitation, static_cast<int>(bots.size()), trace));
        }
        return stopped || (flags.seconds && SteadyClock::now() - began >= Seconds{*flags.seconds}) ||
               all([](const Session& session) { return session.status() == Status::ended; });
    });

    Report report;
    for (const auto& bot : bots) {
        bot->quit();
        report += bot->report();
    }
    const auto deadline = SteadyClock::now() + 1s + 4 * flags.faults.lag;
    drive(bots, interval, [&] {
        return SteadyClock::now() >= deadline || all([](const Session& session) { return session.closed(); });
    });

    const auto written = flags.report.empty() ? Result<>{} : write_file(flags.report, to_json(report), Readers::anyone);
    return written ? verdict(bots, flags.count) : written;
}

}  // namespace
}  // namespace sz

// NOLINTNEXTLINE(bugprone-exception-escape): outside run_program, only a flag that is defined wrongly can throw.
int main(int argc, char** argv) {
    using namespace sz;
    CLI::App app{"Strikezone clients with no window, flown by the autopilot", "strikezone-bots"};
    BotFlags flags;
    app.add_option("ADDRESS", flags.address, "host, host:port or a strikezone:// link")->required();
    app.add_option("--count", flags.count, "How many bots (default 1)")->option_text("N")->check(CLI::Range(1, 10000));
    app.add_option("--room-size", flags.room_size, "Spread them over rooms of this many")
        ->option_text("K")
        ->check(CLI::Range(1, max_seats));
    app.add_option("--name", flags.name, "Their name, numbered if they are several")->option_text("NAME");
    app.add_option("--seconds", flags.seconds, "Quit after this long")->option_text("S")->check(CLI::Range(0.01, 1e8));
    app.add_flag("--light", flags.light, "Decode no snapshots, so that one core can drive thousands");
    app.add_option("--report", flags.report, "Write the figures as JSON")->option_text("FILE");
    app.add_option("--trace", flags.trace, "Log each misprediction as JSON")->option_text("FILE");
    app.add_option("--password-file", flags.password_file, "The server's or the room's password")->option_text("FILE");
    add_link_flags(app, flags.faults);
    return run_program(app, argc, argv, [&] { return run_bots(flags); });
}
