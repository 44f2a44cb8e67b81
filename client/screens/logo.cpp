#include "client/screens/parts.hpp"

namespace sz {
namespace {

/// On a grid four wide and six high.
constexpr std::string_view letter_i = "0006";
constexpr auto logo_letters =
    words("40100102133344453606", "0040 2026", "060030414233033346", letter_i, "0006 401346 0313", "40000646 0333",
          "0040410506 0646", "103041453616050110", "06004640", "40000646 0333");
constexpr std::size_t letters_in_strike = 6;

}  // namespace

void draw_strokes(Painter& painter, std::string_view strokes, Ink colour, float width,
                  const std::function<glm::vec2(glm::vec2)>& place) {
    std::optional<glm::vec2> last;
    for (; !strokes.empty(); strokes.remove_prefix(2)) {
        if (strokes.starts_with(' ')) {
            strokes.remove_prefix(1);
            last.reset();
        }
        const auto point = place({strokes[0] - '0', strokes[1] - '0'});
        if (last) {
            painter.neon(*last, point, colour, width);
        }
        painter.disc(point, width * 0.55F, whitened(colour, 0.3F));
        last = point;
    }
}

void draw_logo(Painter& painter, const Box& box, double seconds) {
    constexpr float slant = 0.22F;
    constexpr float grid_width = 51.7F;
    const glm::vec2 cell{box.width / grid_width, box.height / 6};
    float pen = 0;
    for (std::size_t letter = 0; letter < logo_letters.size(); ++letter) {
        const auto shine =
            static_cast<float>(std::pow(std::sin(seconds * 0.7 - static_cast<double>(letter) * 0.2), 16));
        const Ink colour = whitened(letter < letters_in_strike ? inks::cyan : inks::pink, shine / 2);
        draw_strokes(painter, logo_letters[letter], colour, cell.x / 2, [&](glm::vec2 grid) {
            return glm::vec2{box.x, box.y} + glm::vec2{pen + grid.x + (6 - grid.y) * slant, grid.y} * cell;
        });
        pen += logo_letters[letter] == letter_i ? 1.6F : 5.6F;
    }
}

}  // namespace sz
