#pragma once

#include <array>
#include <limits>
#include <optional>

#include "client/view/atlas.hpp"

namespace sz {

/// The frame being drawn, and the atlas that lasts from one frame to the next.
class Canvas {
public:
    /// `glyphs` must outlive the canvas.
    explicit Canvas(GlyphSource& glyphs) : atlas_{glyphs} {}

    /// Starts an empty frame for a window of this size.
    void begin(glm::ivec2 pixels);

    [[nodiscard]] DrawList& list() { return list_; }
    [[nodiscard]] const DrawList& list() const { return list_; }
    [[nodiscard]] Atlas& atlas() { return atlas_; }

private:
    Atlas atlas_;
    DrawList list_;
};

enum class Align { left, centre, right };

struct TextStyle {
    float size = 16;
    Ink colour = inks::white;
    Align align = Align::left;
    float max_width = std::numeric_limits<float>::infinity();  ///< A longer line ends in an ellipsis.
    bool shadow = false;                                       ///< For text that stands on the world.
    float spacing = 0;                                         ///< Added between characters.
};

[[nodiscard]] constexpr float line_height(float text_size) {
    return text_size * 1.25F;
}

/// A box with its top left and bottom right corners cut off, clockwise from the left of the first cut.
[[nodiscard]] std::array<glm::vec2, 6> chamfered(const Box& box, float largest_cut);

/// "248,150".
[[nodiscard]] std::string with_commas(std::int64_t number);

/// Draws in layout units, each thing over those before it. It is cheap to make, and lasts no longer than a frame.
/// Angles are radians, clockwise from three o'clock.
class Painter {
public:
    /// Paints on the overlay, above the world.
    explicit Painter(Canvas& canvas) : Painter{canvas, canvas.list().overlay, 1} {}
    /// `scale` is the layer's resolution, as a share of the frame's.
    Painter(Canvas& canvas, Layer& layer, float scale);

    [[nodiscard]] glm::vec2 size() const { return canvas_->list().size; }
    [[nodiscard]] Box frame() const { return {0, 0, size().x, size().y}; }
    /// The side of one pixel.
    [[nodiscard]] float pixel() const { return pixel_; }
    [[nodiscard]] const std::vector<TextBox>& texts() const { return canvas_->list().texts; }
    /// For triangles of the caller's own making.
    [[nodiscard]] Layer& layer() { return *layer_; }
    /// The same, ready for vertices whose texel is `Atlas::solid_texel`.
    [[nodiscard]] Layer& solid_layer() {
        layer_->use(canvas_->atlas().picture());
        return *layer_;
    }

    void fill(const Box& box, Ink colour) { fill(box, colour, colour); }
    void fill(const Box& box, Ink top, Ink bottom);
    /// The corners must make a convex shape.
    void polygon(std::span<const glm::vec2> corners, Ink top, Ink bottom);
    /// Dark glass with two cut corners and a lit edge.
    void panel(const Box& box, Ink edge, float opacity = 0.88F);

    void line(glm::vec2 from, glm::vec2 to, Ink colour, float width = 1.5F);
    /// A bright line in a halo.
    void neon(glm::vec2 from, glm::vec2 to, Ink colour, float width = 1.5F);
    void path(std::span<const glm::vec2> points, Ink colour, float width = 1.5F);
    /// A path that returns to its start.
    void outline(std::span<const glm::vec2> corners, Ink colour, float width = 1.5F);
    void outline(const Box& box, Ink colour, float width = 1.5F);
    void arc(glm::vec2 centre, glm::vec2 radii, float from, float to, Ink colour, float width = 1.5F);
    void neon_arc(glm::vec2 centre, glm::vec2 radii, float from, float to, Ink colour, float width = 1.5F);
    void circle(glm::vec2 centre, float radius, Ink colour, float width = 1.5F) {
        arc(centre, glm::vec2{radius}, 0, full_turn, colour, width);
    }
    void disc(glm::vec2 centre, float radius, Ink colour) { sprite(Shape::disc, centre, glm::vec2{radius}, colour); }
    void glow(glm::vec2 centre, glm::vec2 radii, Ink colour) { sprite(Shape::glow, centre, radii, as_light(colour)); }
    /// `axis` is the direction of the first radius.
    void sprite(Shape shape, glm::vec2 centre, glm::vec2 radii, Ink colour, glm::vec2 axis = {1, 0});

    struct StreakEnd {
        glm::vec2 place;
        float radius;
        Ink colour;
    };
    /// A line with a shape's profile, whose width and colour change along it.
    void streak(Shape shape, const StreakEnd& from, const StreakEnd& to);

    /// Draws one line of UTF-8. `at` is the top of the line, at its left, centre or right.
    Box text(std::string_view words, glm::vec2 at, const TextStyle& style);
    /// Draws as many lines as `style.max_width` makes of it.
    Box paragraph(std::string_view words, glm::vec2 at, const TextStyle& style);
    /// Where `text` would draw it.
    [[nodiscard]] Box text_box(std::string_view words, glm::vec2 at, const TextStyle& style) const;
    [[nodiscard]] float text_width(std::string_view words, float text_size, float spacing = 0) const;
    /// The text itself if it fits, or else its start and an ellipsis.
    [[nodiscard]] std::string fit(std::string_view words, float text_size, float width, float spacing = 0) const;
    /// Breaks at newlines and blanks, and inside a word only if it is longer than a line.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view words, float text_size, float width) const;

private:
    void band(Shape shape, glm::vec2 centre, glm::vec2 radii, float from, float to, Ink colour, float half_width);
    void glyphs(std::span<const std::string_view> clusters, glm::vec2 pen, const TextStyle& style, Ink colour);

    Canvas* canvas_;
    Layer* layer_;
    float pixel_;
};

}  // namespace sz
