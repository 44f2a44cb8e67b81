// The commands that do one thing and exit.

#include <thread>

#include "common/content/load.hpp"
#include "common/os/program.hpp"
#include "common/replay/dump.hpp"
#include "common/secure/key_file.hpp"
#include "common/transport/enet.hpp"
#include "common/transport/scout.hpp"
#include "server/app/commands.hpp"
#include "server/app/table.hpp"
#include "server/ops/policy_files.hpp"
#include "server/ops/status.hpp"
#include "server/room/verify.hpp"
#include "server/world/defects/defects.hpp"

namespace sz {
namespace {

/// Prints them all, and fails with the first.
Result<> list_mistakes(const std::vector<std::string>& mistakes) {
    for (const auto& mistake : mistakes) {
        fmt::print("{}\n", clean_text(mistake, 1000));
    }
    return failure("{}{}", mistakes.front(),
                   mistakes.size() > 1 ? fmt::format(" (the first of {} mistakes)", mistakes.size()) : "");
}

}  // namespace

Result<> check(const SettingSources& sources) {
    for (const auto& warning : stray_variables(sources)) {
        fmt::print("warning: {}\n", warning);
    }
    const auto settings = load_settings(sources);
    if (!settings) {
        return std::unexpected{settings.error()};
    }
    const auto review = review_content(content_folders(settings->content), find_defects);
    if (!review) {
        auto mistakes = review.error();
        mistakes.front() = settings->with_origin("content", settings->content, mistakes.front());
        return list_mistakes(mistakes);
    }
    for (const auto& replacement : review->replacements) {
        fmt::print("note: {}\n", clean_text(replacement, 1000));
    }
    auto mistakes = review->defects;
    const auto policy = load_policy(*settings);
    if (!policy) {
        mistakes.push_back(policy.error());
    }
    if (const auto keys = settings->key_file.empty() ? KeyPair{} : read_key_file(settings->key_file); !keys) {
        mistakes.push_back(settings->with_origin("key_file", settings->key_file, keys.error()));
    }
    if (std::error_code unknown; exists(settings->data_dir, unknown) && !is_directory(settings->data_dir, unknown)) {
        mistakes.push_back(
            settings->with_origin("data_dir", fmt::format("{} is not a folder", settings->data_dir.string())));
    }
    if (!mistakes.empty()) {
        return list_mistakes(mistakes);
    }
    const auto& content = *policy->content.content;
    fmt::print("No mistakes: {} stages, {} bosses and {} enemies, in {} bytes to send.\n",
               content.all<Table::stage>().size(), content.all<Table::boss>().size(),
               content.all<Table::enemy>().size(), policy->content.bytes.size());
    if (sources.file.empty() && settings->content.empty()) {
        fmt::print("No file of settings was read: name one with --config.\n");
    }
    return {};
}

Result<> query(const std::string& address_text, bool json) {
    const auto address = from_call(parse_address(address_text));
    const auto ip = resolve(address.host);
    if (!ip) {
        return std::unexpected{ip.error()};
    }
    Scout scout{is_loopback(*ip) ? Ip::loopback : Ip::any};
    const auto began = std::chrono::steady_clock::now();
    for (auto now = began, next_question = began; now - began < 3s; now = std::chrono::steady_clock::now()) {
        if (now >= next_question) {
            scout.ask({*ip, address.port}, now);
            next_question = now + std::max<Duration>(now - began, 10ms);
        }
        if (const auto& sightings = scout.poll(std::chrono::steady_clock::now()); !sightings.empty()) {
            const auto& info = sightings.front().info;
            auto answer = json_of(info);
            answer["round_trip_ms"] = sightings.front().round_trip / 1ms;
            answer["link"] = to_link({address.host, address.port, address.room, info.key});
            fmt::print("{}", as_printed(answer, json));
            return {};
        }
        std::this_thread::sleep_for(200us);
    }
    return failure("no answer from {}", host_and_port(address));
}

Result<> dump_replay(const std::filesystem::path& path) {
    auto replay = Replay::open(path);
    if (!replay) {
        return std::unexpected{replay.error()};
    }
    return dump(*replay, [](std::string_view line) {
        fmt::print("{}\n", line);
        return true;
    });
}

Result<> verify_replay(const std::filesystem::path& path) {
    auto replay = Replay::open(path);
    const auto length = replay ? verify(*replay) : std::unexpected{replay.error()};
    if (!length) {
        return std::unexpected{length.error()};
    }
    fmt::print("All {} ticks ({} s) simulate as they were recorded.\n", length->count(), *length / 1s);
    return {};
}

}  // namespace sz
