#include "client/platform/governor.hpp"

#include <algorithm>

namespace sz {
namespace {

constexpr Duration late_frame = 17'600us;
constexpr Duration timely_frame = 17'000us;
constexpr Duration sample_time = 500ms;
constexpr std::size_t fewest_samples = 7;  ///< So that one stall is never the median.
constexpr Duration first_retry = 20s;
constexpr int retry_growth = 6;

}  // namespace

void QualityGovernor::record(Duration frame, int refresh_hertz) {
    frames_.push_back(frame * std::min(refresh_hertz, 60) / 60);
    sampled_ += std::max<Duration>(frame, 1ms);
    if (sampled_ < sample_time || frames_.size() < fewest_samples) {
        return;
    }
    const auto middle = frames_.begin() + std::ssize(frames_) / 2;
    std::ranges::nth_element(frames_, middle);
    judge(*middle);
    frames_.clear();
    sampled_ = {};
}

void QualityGovernor::judge(Duration median) {
    const auto tier = static_cast<std::size_t>(quality_);
    calm_ = median <= timely_frame ? calm_ + sample_time : Duration{};
    if (median > late_frame && quality_ != Quality::low) {
        failures_[tier] = std::min(failures_[tier] + 1, 5);
        quality_ = static_cast<Quality>(tier - 1);
    } else if (quality_ != Quality::high) {
        auto wait = first_retry;
        for (int i = 1; i < failures_[tier + 1]; ++i) {
            wait *= retry_growth;
        }
        if (calm_ >= wait) {
            calm_ = {};
            quality_ = static_cast<Quality>(tier + 1);
        }
    }
}

}  // namespace sz
