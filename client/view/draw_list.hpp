#pragma once

// One frame as plain triangles. Places are in layout units: y runs down, the frame is 720 high, and it is as wide as
// its shape makes it.

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "client/view/ink.hpp"

namespace sz {

inline constexpr float layout_height = 720;

[[nodiscard]] inline glm::vec2 layout_size(glm::ivec2 pixels) {
    return {layout_height * static_cast<float>(std::max(pixels.x, 1)) / static_cast<float>(std::max(pixels.y, 1)),
            layout_height};
}

struct Box {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] glm::vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Box grown(float margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    [[nodiscard]] bool holds(glm::vec2 point) const {
        return x <= point.x && point.x <= right() && y <= point.y && point.y <= bottom();
    }
    [[nodiscard]] bool holds(const Box& other) const {
        return holds(glm::vec2{other.x, other.y}) && holds(glm::vec2{other.right(), other.bottom()});
    }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
};

struct Vertex {
    glm::vec2 place{};
    Rgba colour;
    glm::vec2 texel{};  ///< From 0 to 1 across the batch's picture.
};

struct Picture;

enum class Blend { over, replace };

/// Triangles that share a picture, up to where the next batch starts. Indices count from `first_vertex`.
struct Batch {
    std::shared_ptr<const Picture> picture;  ///< None for plain colour.
    Blend blend = Blend::over;
    std::size_t first_vertex = 0;
    std::size_t first_index = 0;
};

struct Layer {
    std::vector<Vertex> vertices;
    std::vector<int> indices;
    std::vector<Batch> batches;
    bool rough = false;  ///< What is blended may take the nearest texel, which is quicker without a GPU.

    void use(const std::shared_ptr<const Picture>& picture, Blend blend = Blend::over) {
        if (batches.empty() || batches.back().picture != picture || batches.back().blend != blend) {
            batches.push_back({picture, blend, vertices.size(), indices.size()});
        }
    }
    /// Makes a convex polygon of the last `corners` vertices.
    void close(std::size_t corners) {
        const auto first = static_cast<int>(vertices.size() - corners - batches.back().first_vertex);
        for (int i = 2; i < static_cast<int>(corners); ++i) {
            indices.push_back(first);
            indices.push_back(first + i - 1);
            indices.push_back(first + i);
        }
    }
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
        vertices.push_back(a);
        vertices.push_back(b);
        vertices.push_back(c);
        vertices.push_back(d);
        close(4);
    }
    void clear() {
        vertices.clear();
        indices.clear();
        batches.clear();
    }
};

/// A texture. The display keeps its copy for as long as the picture lives, and renews it when `revision` changes.
struct Picture {
    glm::ivec2 size{};
    int revision = 0;
    std::vector<Rgba> pixels;  ///< Premultiplied, top row first.
    Layer drawing;             ///< If there are no pixels: drawn once, in layout units, to make them.
};

/// Where some text was drawn, so that tests can look for overlap and cut-off.
struct TextBox {
    std::string text;
    Box box;
    bool shortened = false;  ///< It did not fit, and ends in an ellipsis.
};

struct DrawList {
    glm::ivec2 pixels{1280, 720};
    glm::vec2 size{1280, 720};           ///< In layout units.
    Layer world;                         ///< Drawn first.
    float world_scale = 1;               ///< The world's resolution, as a share of the frame's.
    float world_bottom = layout_height;  ///< The overlay hides all of the world below this.
    Layer overlay;                       ///< Always at full resolution.
    std::vector<TextBox> texts;
};

}  // namespace sz
