#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

namespace sz {

/// In pixels.
struct GlyphImage {
    glm::ivec2 size{};
    glm::ivec2 offset{};                 ///< Of its top left corner, from the pen on the baseline.
    std::vector<std::uint8_t> coverage;  ///< Top row first.
};

/// What the view needs from fonts. A cluster is UTF-8: one character as a reader sees it, or a whole word of a script
/// that runs from right to left, whose letters join.
class GlyphSource {
public:
    virtual ~GlyphSource() = default;

    /// How far the pen moves, as a share of the text's size. It is the same at any resolution, and so is the layout.
    [[nodiscard]] virtual float advance(std::string_view cluster) = 0;
    [[nodiscard]] virtual GlyphImage image(std::string_view cluster, int pixel_size) = 0;
};

/// Cuts a text into clusters, in reading order. Bytes that are not UTF-8 become replacement characters.
[[nodiscard]] std::vector<std::string_view> clusters_of(std::string_view text);

/// Puts the clusters of one line into the order in which they appear, from left to right.
void order_for_display(std::vector<std::string_view>& clusters);

[[nodiscard]] bool runs_right_to_left(std::string_view cluster);

/// The first code point of a cluster.
[[nodiscard]] char32_t first_character(std::string_view cluster);

}  // namespace sz
