#pragma once

#include <CLI/CLI.hpp>

#include "common/transport/bad_link.hpp"

namespace sz {

/// Adds --lag, --jitter and --loss.
inline void add_link_flags(CLI::App& app, LinkFaults& faults) {
    const auto add_time = [&](const std::string& name, std::chrono::milliseconds& time, const std::string& help) {
        return app
            .add_option_function<int>(
                name, [&time](int count) { time = std::chrono::milliseconds{count}; }, help)
            ->option_text("MS")
            ->check(CLI::Range(0, 2000));
    };
    constexpr const char* group = "To try a bad link";
    add_time("--lag", faults.lag, "Add this much round trip")->group(group);
    add_time("--jitter", faults.jitter, "Vary each packet's delay by this much either way")->group(group);
    app.add_option("--loss", faults.loss_percent, "Lose this share of packets in each direction")
        ->option_text("PERCENT")
        ->check(CLI::Range(0.0, 100.0))
        ->group(group);
}

}  // namespace sz
