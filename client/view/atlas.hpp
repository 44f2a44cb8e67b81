#pragma once

#include <map>

#include "client/view/draw_list.hpp"
#include "client/view/glyphs.hpp"

namespace sz {

/// The white shapes from which everything is drawn. A cut down the middle of one gives a line its profile.
enum class Shape {
    solid,   ///< Opaque all over.
    stroke,  ///< Fades evenly to its top and bottom, which smooths a thin line.
    glow,
    haze,  ///< Fuller than a glow, so that a smaller one will do.
    disc,
    puff,  ///< A ragged cloud.
    ring,  ///< A shock wave: sharp outside and soft inside.
    star,  ///< A glint with four points.
    bolt,  ///< A hard core inside a glow.
    bead,  ///< A disc with a dark rim, in a halo. The disc fills half of the radius.
};

/// One picture that holds the shapes and every glyph in use, so that a frame needs few batches.
class Atlas {
public:
    struct Glyph {
        Box texels;  ///< From 0 to 1. Empty for a blank.
        Box pixels;  ///< From the pen.
    };

    static constexpr int side = 1024;
    static constexpr int cell = 96;

    /// `source` must outlive the atlas.
    explicit Atlas(GlyphSource& source);

    [[nodiscard]] const std::shared_ptr<const Picture>& picture() const { return shared_; }
    [[nodiscard]] static constexpr Box texels(Shape shape) {
        return {(static_cast<float>(shape) * cell + 1) / side, 1.0F / side, (cell - 2.0F) / side, (cell - 2.0F) / side};
    }

    [[nodiscard]] static constexpr glm::vec2 solid_texel() { return glm::vec2{cell / 2.0F / side}; }

    [[nodiscard]] float advance(std::string_view cluster);
    /// Adds it if it is new. If there is no room it is blank, until `make_room` is called.
    [[nodiscard]] Glyph glyph(std::string_view cluster, int pixel_size);
    /// Forgets every glyph if one has failed to fit. Call it between frames.
    void make_room();

private:
    Glyph add(const GlyphImage& image);

    template <class T>
    using ByCluster = std::map<std::string, T, std::less<>>;

    GlyphSource* source_;
    std::shared_ptr<Picture> picture_ = std::make_shared<Picture>();
    std::shared_ptr<const Picture> shared_ = picture_;
    ByCluster<float> advances_;
    std::map<int, ByCluster<Glyph>> glyphs_;
    glm::ivec2 cursor_{0, cell};
    int shelf_height_ = 0;
    bool full_ = false;
};

}  // namespace sz
