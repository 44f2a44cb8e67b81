#include "tests/client/view/flash_meter.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace sz {
namespace {

constexpr float least_change = 0.1F;
constexpr float least_area = 0.25F;
constexpr std::uint64_t one_second = (std::uint64_t{1} << 60) - 1;

float luminance_of(Rgba pixel) {
    static const auto linear = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            table[i] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    return 0.2126F * linear[pixel.r] + 0.7152F * linear[pixel.g] + 0.0722F * linear[pixel.b];
}

}  // namespace

bool FlashMeter::Swing::turns(float value, float least) {
    const float onward = rising ? value - extreme : extreme - value;
    const bool turned = onward <= -least;
    rising = rising != turned;
    extreme = turned || onward > 0 ? value : extreme;
    return turned;
}

void FlashMeter::add(const Picture& frame) {
    while (pixels_.size() < frame.pixels.size()) {
        pixels_.push_back({luminance_of(frame.pixels[pixels_.size()])});
    }
    // Each sum is of the lit pixels above and to the left, so that four of them give any rectangle's.
    std::vector sums(frame.size.y + 1, std::vector<int>(frame.size.x + 1));
    for (int y = 0; y < frame.size.y; ++y) {
        for (int x = 0; x < frame.size.x; ++x) {
            auto& pixel = pixels_[y * frame.size.x + x];
            pixel.turns(luminance_of(frame.pixels[y * frame.size.x + x]), least_change);
            sums[y + 1][x + 1] = int{pixel.rising} + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
        }
    }
    // WCAG takes ten degrees to be 341 by 256 pixels of a screen that is 768 high.
    const auto size = glm::ivec2{341, 256} * frame.size.y / 768;
    const auto stride = glm::max(size / 12, 1);
    std::size_t index = 0;
    for (int y = 0; y + size.y <= frame.size.y; y += stride.y) {
        for (int x = 0; x + size.x <= frame.size.x; x += stride.x) {
            auto& field = index++ < fields_.size() ? fields_[index - 1] : fields_.emplace_back();
            const int lit = sums[y + size.y][x + size.x] - sums[y][x + size.x] - sums[y + size.y][x] + sums[y][x];
            const bool turned =
                field.lit_share.turns(static_cast<float>(lit) / static_cast<float>(size.x * size.y), least_area);
            field.turns = (field.turns << 1 | (turned ? 1 : 0)) & one_second;
            most_turns_ = std::max(most_turns_, std::popcount(field.turns));
        }
    }
}

}  // namespace sz
