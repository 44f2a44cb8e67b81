#include "client/view/solids.hpp"

#include <map>
#include <set>

namespace sz {
namespace {

constexpr float flatness = 1e-4F;
constexpr glm::mat3 left_for_right{-1, 0, 0, 0, 1, 0, 0, 0, 1};

using Points = std::vector<glm::vec3>;

/// The corners of the points that lie in a face's plane, in order around it.
std::vector<std::uint8_t> rim_of(const Points& points, std::vector<std::uint8_t> members, glm::vec3 normal) {
    const auto nearer_origin = [&](auto a, auto b) {
        return std::tie(points[a].x, points[a].y, points[a].z) < std::tie(points[b].x, points[b].y, points[b].z);
    };
    std::ranges::sort(members, nearer_origin);
    const auto start = members.front();
    std::vector<std::uint8_t> rim{start};
    // Gift wrapping: each next corner has every other point on its left.
    while (rim.size() < members.size()) {
        const auto from = points[rim.back()];
        auto next = rim.back();
        for (const auto candidate : members) {
            const auto held = points[next] - from;
            const auto tried = points[candidate] - from;
            const float turn = glm::dot(glm::cross(direction_of(held), direction_of(tried)), normal);
            if (turn < -flatness || (turn < flatness && glm::dot(tried, tried) > glm::dot(held, held))) {
                next = candidate;
            }
        }
        if (std::ranges::count(rim, next) > 0) {
            break;
        }
        rim.push_back(next);
    }
    return rim;
}

/// Adds the face through a point with this normal, if no point lies outside it.
void try_face(ConvexHull& hull, std::set<std::pair<std::vector<std::uint8_t>, bool>>& seen, glm::vec3 through,
              glm::vec3 normal) {
    const auto height = [&](glm::vec3 point) { return glm::dot(point - through, normal); };
    if (hull.faces.size() == max_hull_faces ||
        std::ranges::any_of(hull.points, [&](auto point) { return height(point) > flatness; })) {
        return;
    }
    std::vector<std::uint8_t> members;
    for (std::size_t i = 0; i < hull.points.size(); ++i) {
        if (height(hull.points[i]) > -flatness) {
            members.push_back(static_cast<std::uint8_t>(i));
        }
    }
    const bool facing = glm::dot(normal, {0.31F, 0.53F, 0.79F}) > 0;  // Tells apart the two sides of a flat hull.
    if (members.size() >= 3 && seen.emplace(members, facing).second) {
        hull.faces.push_back({rim_of(hull.points, members, normal), normal});
    }
}

void find_faces(ConvexHull& hull) {
    std::set<std::pair<std::vector<std::uint8_t>, bool>> seen;
    const auto& points = hull.points;
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = a + 1; b < points.size(); ++b) {
            for (std::size_t c = b + 1; c < points.size(); ++c) {
                const auto across = glm::cross(points[b] - points[a], points[c] - points[a]);
                if (glm::dot(across, across) > 1e-9F) {
                    try_face(hull, seen, points[a], glm::normalize(across));
                    try_face(hull, seen, points[a], -glm::normalize(across));
                }
            }
        }
    }
}

void find_edges(ConvexHull& hull) {
    std::map<std::array<std::uint8_t, 2>, std::size_t> known;
    for (std::size_t index = 0; index < hull.faces.size(); ++index) {
        const auto face = static_cast<std::uint8_t>(index);
        const auto& corners = hull.faces[index].corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [low, high] = std::minmax(corners[i], corners[(i + 1) % corners.size()]);
            const auto [entry, is_new] = known.try_emplace({low, high}, hull.edges.size());
            if (is_new) {
                hull.edges.push_back({{low, high}, {face, face}});
            }
            hull.edges[entry->second].faces[1] = face;
        }
    }
}

void measure_hull(ConvexHull& hull) {
    hull.tips.fill(hull.points.front());
    for (const auto from : hull.points) {
        hull.centre += from / static_cast<float>(hull.points.size());
        for (const auto to : hull.points) {
            if (glm::distance(from, to) > hull.length) {
                hull.length = glm::distance(from, to);
                hull.tips = {from, to};
            }
        }
    }
    const auto along = direction_of(hull.tips[1] - hull.tips[0]);
    for (const auto point : hull.points) {
        hull.girth = std::max(hull.girth, glm::length(glm::cross(point - hull.tips[0], along)));
    }
}

glm::vec3 point_from(Vec3<Decimal> point) {
    return {point.x.as_float(), point.y.as_float(), point.z.as_float()};
}

Points box_around(const Points& points, float taper) {
    auto low = points.front();
    auto high = low;
    for (const auto point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const auto middle = (low + high) / 2.0F;
    Points corners;
    for (const glm::vec2 side : {glm::vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        corners.push_back(middle + (high - middle) * glm::vec3{side.x, -1, side.y});
        corners.push_back(middle + (high - middle) * glm::vec3{side.x * taper, 1, side.y * taper});
    }
    return corners;
}

Points spike(glm::vec3 from, glm::vec3 to, float thickness) {
    const auto along = direction_of(to - from);
    const auto side = direction_of(glm::cross(along, {0.13F, 0.21F, 1})) * thickness;
    const auto front = glm::cross(along, side);
    const auto waist = glm::mix(from, to, 0.33F);
    return {from, to, waist + side, waist - side, waist + front};
}

glm::mat3 nth_turn(MeshAxis axis, int index, int count) {
    return rotation(axis, full_turn * static_cast<float>(index) / static_cast<float>(count));
}

/// The points of each hull that a part makes.
std::vector<Points> pieces_of(const MeshPart& part) {
    Points given(part.points.size());
    std::ranges::transform(part.points, given.begin(), point_from);
    if (part.limb && given.size() > 1) {
        std::vector<Points> spikes;
        for (std::size_t i = 1; i < given.size(); ++i) {
            spikes.push_back(spike(given[i - 1], given[i], part.limb->as_float()));
        }
        return spikes;
    }
    Points all;
    for (const auto point : part.box ? box_around(given, part.box->as_float()) : given) {
        for (int side = 0; side < part.sides; ++side) {
            all.push_back(nth_turn(part.axis, side, part.sides) * point);
            if (part.both) {
                all.push_back(left_for_right * all.back());
            }
        }
    }
    return {all};
}

Sculpture sculpt(const Mesh& mesh) {
    Sculpture made{.mesh = &mesh};
    for (const auto& part : mesh.parts) {
        const auto hinge = point_from(part.at);
        for (const auto& piece : pieces_of(part)) {
            if (made.solids.size() == max_solids) {
                return made;
            }
            for (const auto point : made.hulls.emplace_back(convex_hull(piece)).points) {
                made.radius = std::max(made.radius, glm::length(hinge + point));
            }
            for (int copy = 0; copy < part.ring * (part.pair ? 2 : 1) && made.solids.size() < max_solids; ++copy) {
                const auto turn = nth_turn(part.axis, copy, part.ring);
                made.solids.push_back(
                    {&part, made.hulls.size() - 1, hinge, copy < part.ring ? turn : left_for_right * turn});
            }
        }
    }
    return made;
}

}  // namespace

glm::mat3 rotation(MeshAxis axis, float radians) {
    const auto turn = heading(radians);
    const int first = (static_cast<int>(axis) + 1) % 3;
    const int second = (first + 1) % 3;
    glm::mat3 matrix{1};
    matrix[first][first] = matrix[second][second] = turn.x;
    matrix[first][second] = turn.y;
    matrix[second][first] = -turn.y;
    return matrix;
}

ConvexHull convex_hull(const Points& points) {
    ConvexHull hull;
    for (const auto point : points) {
        const auto same = [&](glm::vec3 other) { return glm::distance(point, other) < 20 * flatness; };
        if (hull.points.size() < max_hull_points && std::ranges::none_of(hull.points, same)) {
            hull.points.push_back(point);
        }
    }
    find_faces(hull);
    find_edges(hull);
    measure_hull(hull);
    return hull;
}

const Sculpture& Sculptures::operator[](MeshRef mesh) {
    auto& sculpture = made_[mesh.index];
    if (sculpture.mesh == nullptr) {
        sculpture = sculpt((*content_)[mesh]);
    }
    return sculpture;
}

}  // namespace sz
