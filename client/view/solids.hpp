#pragma once

// Meshes, compiled from point lists into faces and edges.

#include <glm/mat3x3.hpp>

#include "client/view/ink.hpp"
#include "common/content/content.hpp"

namespace sz {

inline constexpr std::size_t max_hull_points = 48;
inline constexpr std::size_t max_solids = 96;
/// A convex hull has fewer than two faces for each point.
inline constexpr std::size_t max_hull_faces = 2 * max_hull_points;

struct ConvexHull {
    struct Face {
        std::vector<std::uint8_t> corners;  ///< In order around it.
        glm::vec3 normal;
    };
    struct Edge {
        std::array<std::uint8_t, 2> ends;
        std::array<std::uint8_t, 2> faces;
    };

    std::vector<glm::vec3> points;
    std::vector<Face> faces;  ///< Two if it is flat, and none if it is a line or a point.
    std::vector<Edge> edges;
    glm::vec3 centre{};
    std::array<glm::vec3, 2> tips{};  ///< Its two points that are farthest apart,
    float length = 0;
    float girth = 0;  ///< and how far it reaches from the line between them.
};

/// Takes the first `max_hull_points` different points, of which there must be at least one.
[[nodiscard]] ConvexHull convex_hull(const std::vector<glm::vec3>& points);

/// One copy of a part.
struct Solid {
    const MeshPart* part;
    std::size_t hull;
    glm::vec3 hinge;
    glm::mat3 placing;  ///< The mirroring and turning that make this copy.
};

struct Sculpture {
    const Mesh* mesh = nullptr;
    std::vector<ConvexHull> hulls;
    std::vector<Solid> solids;
    float radius = 0;
};

/// Compiles each mesh when it is first wanted.
class Sculptures {
public:
    explicit Sculptures(const Content& content) : content_{&content}, made_(content.all<Table::mesh>().size()) {}
    [[nodiscard]] const Sculpture& operator[](MeshRef mesh);

private:
    const Content* content_;
    std::vector<Sculpture> made_;
};

[[nodiscard]] glm::mat3 rotation(MeshAxis axis, float radians);

}  // namespace sz
