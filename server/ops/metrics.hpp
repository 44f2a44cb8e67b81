#pragma once

#include <atomic>

#include <prometheus/histogram.h>

#include "server/ops/status.hpp"

namespace sz {

/// What the game loop measures about itself. The loop writes, and any thread may read.
struct LoopMetrics {
    prometheus::Histogram tick_seconds{
        {0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.006, 0.008, 0.010, 0.012, 0.014, 1.0 / 60, 0.025, 0.05, 0.1}};
    std::atomic<std::uint64_t> overruns = 0;
    std::atomic<std::uint64_t> bytes_in = 0;
    std::atomic<std::uint64_t> bytes_out = 0;
    std::atomic<std::uint64_t> half_open_resets = 0;
    std::atomic<std::uint64_t> sifted_out = 0;
    std::atomic<std::uint64_t> unsaved_results = 0;
};

/// In Prometheus's text format.
[[nodiscard]] std::string metrics_text(const ServerStatus& status, const LoopMetrics& loop);

}  // namespace sz
