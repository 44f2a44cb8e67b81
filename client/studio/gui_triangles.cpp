#include "client/studio/controls.hpp"

namespace sz::studio {
namespace {

struct Corner {
    glm::vec2 place;
    Ink colour;
    glm::vec2 texel;
};

/// Keeps what lies on one side of an upright or level line. `way` is 1 for the side of greater values.
void cut(std::vector<Corner>& polygon, int axis, float edge, float way) {
    const auto depth = [&](const Corner& corner) { return (corner.place[axis] - edge) * way; };
    if (std::ranges::all_of(polygon, [&](const Corner& corner) { return depth(corner) >= 0; })) {
        return;
    }
    const auto whole = std::exchange(polygon, {});
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const auto& from = whole[i];
        const auto& to = whole[(i + 1) % whole.size()];
        if (depth(from) >= 0) {
            polygon.push_back(from);
        }
        if ((depth(from) >= 0) != (depth(to) >= 0)) {
            const float share = depth(from) / (depth(from) - depth(to));
            polygon.push_back({glm::mix(from.place, to.place, share), glm::mix(from.colour, to.colour, share),
                               glm::mix(from.texel, to.texel, share)});
        }
    }
}

}  // namespace

/// A draw list has no clipping rectangles, so the triangles themselves are cut.
void add_triangles(Layer& layer, const ImDrawList& source, const ImDrawCmd& command, float scale) {
    layer.use(*static_cast<const std::shared_ptr<const Picture>*>(command.TextureId));
    std::vector<Corner> polygon;
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
        polygon.clear();
        for (unsigned i = 0; i < 3; ++i) {
            const auto& vertex =
                source.VtxBuffer.Data[command.VtxOffset + source.IdxBuffer.Data[command.IdxOffset + first + i]];
            const auto [r, g, b, a] = ImGui::ColorConvertU32ToFloat4(vertex.col);
            polygon.push_back({vec(vertex.pos), Ink{r, g, b, 1} * a, vec(vertex.uv)});
        }
        cut(polygon, 0, command.ClipRect.x, 1);
        cut(polygon, 1, command.ClipRect.y, 1);
        cut(polygon, 0, command.ClipRect.z, -1);
        cut(polygon, 1, command.ClipRect.w, -1);
        for (const auto& corner : polygon) {
            layer.vertices.push_back({corner.place * scale, packed(corner.colour), corner.texel});
        }
        layer.close(polygon.size());
    }
}

}  // namespace sz::studio
