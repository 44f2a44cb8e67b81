#include "client/view/figure.hpp"

#include <utility>

namespace sz {
namespace {

/// Past this many vertices in a frame, which only content made to hurt reaches, a mesh is a blob.
constexpr std::size_t vertex_budget = 160'000;
constexpr glm::vec3 key_light{-0.46F, 0.66F, -0.59F};
constexpr glm::vec3 rim_light{0.9F, -0.2F, -0.1F};

/// Part light and part paint, so that a crowd's halos build up to their own colour and never to white.
Ink halo_ink(Ink colour, float strength) {
    const float paleness = std::min({colour.r, colour.g, colour.b});
    return colour * Ink{1.1F, 1.1F, 1.1F, 0.75F} * (strength * (1 - 0.65F * paleness));
}

glm::mat3 animated(const Figure& figure, const MeshPart& part) {
    const float phase = figure.clock * part.rate.as_float() * full_turn;
    const auto swing = [&] { return std::sin(phase) * part.swing.as_float() * half_turn / 180; };
    switch (part.animation) {
        case Animation::flap:
            return rotation(MeshAxis::z, swing());
        case Animation::sway:
            return rotation(MeshAxis::x, swing());
        case Animation::spin:
            return rotation(part.axis, phase);
        case Animation::pulse:
            return glm::mat3{1 + swing()};
        case Animation::track:
            return rotation(MeshAxis::y, std::atan2(-figure.gaze.x, -figure.gaze.z));
        case Animation::none:
            break;
    }
    return glm::mat3{1};
}

/// Draws the solids of one figure.
class FigurePainter {
public:
    FigurePainter(Painter& painter, const Moment& now, const Figure& figure, float screen_size)
        : painter_{painter},
          now_{now},
          figure_{figure},
          accent_{glm::mix(figure.colour, now.tint(figure.sculpture->mesh->accent), figure.lamps)},
          fog_{ink(now.sky().haze.raw) * 0.7F + ink(now.sky().horizon.raw) * 0.3F},
          rim_{as_light(ink(now.sky().horizon.raw)) * 0.22F},
          fogged_{ease(500, 2600, now.camera.depth_of(figure.position)) * 0.5F},
          edge_radius_{std::max(std::min(1.8F, 0.85F + screen_size * 0.012F), painter.pixel())},
          fine_{screen_size >= now.detail.fine_size} {}

    void halo(const Solid& solid, const Placement& placed) {
        const auto& hull = figure_.sculpture->hulls[solid.hull];
        const auto from = project(placed, hull.tips[0]);
        const auto to = project(placed, hull.tips[1]);
        const float length = glm::distance(from.place, to.place);
        const float girth = hull.girth * figure_.size * from.scale;
        const glm::vec2 radii{std::max(length * 0.72F, girth * 1.5F) + 9, girth * 1.5F + 11};
        if (length > 16 && radii.x * radii.y < now_.detail.widest_glow * now_.detail.widest_glow) {
            painter_.sprite(Shape::haze, project(placed, hull.centre).place, radii,
                            halo_ink(colour_of(solid), (solid.part->finish == Finish::steel ? 0.35F : 0.62F) *
                                                           figure_.power * figure_.opacity),
                            direction_of(to.place - from.place));
        }
    }

    void body(const Solid& solid, const Placement& placed) {
        const auto& hull = figure_.sculpture->hulls[solid.hull];
        const auto centre = project(placed, hull.centre);
        const float pixels = figure_.size * centre.scale / painter_.pixel();
        const auto edge = shaded(whitened(colour_of(solid), 0.3F * figure_.power + 0.7F * figure_.flash),
                                 (0.45F + 0.55F * figure_.power) * (1 - fogged_ * 0.5F)) *
                          figure_.opacity;
        if (hull.length * pixels < 3.5F) {
            return;
        }
        if (hull.girth * pixels < (fine_ ? 2 : 3.2F) || hull.faces.empty()) {
            stroke(project(placed, hull.tips[0]).place, project(placed, hull.tips[1]).place, edge,
                   std::max(edge_radius_ * 1.1F, hull.girth * pixels * painter_.pixel() * 0.75F));
            return;
        }
        for (std::size_t i = 0; i < hull.points.size(); ++i) {
            corners_[i] = project(placed, hull.points[i]).place;
        }
        faces(solid, hull, placed);
        edges(hull, edge, fine_ || hull.girth * pixels * now_.detail.halo_reach > 9);
    }

    void lamp(const Solid& solid, const Placement& placed) {
        const auto at = project(placed, figure_.sculpture->hulls[solid.hull].centre);
        const float radius = solid.part->lamp.as_float() * figure_.size * at.scale;
        const float strength = figure_.lamps * figure_.opacity;
        if (radius > painter_.pixel() && strength > 0) {
            draw_glow(painter_, now_, at.place, radius * 3.6F * now_.detail.halo_reach,
                      whitened(accent_, 0.25F) * strength);
            if (radius > 2) {
                draw_glow(painter_, now_, at.place, radius * 1.7F, inks::white * strength);
            }
        }
    }

private:
    [[nodiscard]] Ink colour_of(const Solid& solid) const {
        return solid.part->finish == Finish::bright ? accent_ : figure_.colour;
    }

    [[nodiscard]] Projected project(const Placement& placed, glm::vec3 point) const {
        auto place = placed.origin + placed.axes * point;
        place.y = figure_.afloat ? std::max(place.y, 0.0F) : place.y;
        return now_.camera.project(place);
    }

    [[nodiscard]] Ink lit(const Solid& solid, glm::vec3 normal) const {
        const float key = saturate(glm::dot(normal, key_light));
        const float shine = key * key * key;
        const auto colour = colour_of(solid);
        Ink face = ink(0x070514) + rim_ * saturate(glm::dot(normal, rim_light));
        switch (solid.part->finish) {
            case Finish::dark:
                face += as_light(colour) * ((0.06F + 0.66F * shine) * figure_.power);
                break;
            case Finish::tinted:
                face += as_light(colour) * ((0.24F + 0.6F * key) * figure_.power);
                break;
            case Finish::bright:
                face += as_light(colour) * ((0.7F + 0.35F * key) * (0.25F + 0.75F * figure_.lamps));
                break;
            case Finish::steel:
                face += as_light(ink(0x0e1628) + whitened(colour, 0.45F) * (0.05F + 0.6F * shine * shine));
                break;
        }
        return glm::mix(glm::mix(face, fog_, fogged_), whitened(colour, 0.45F), figure_.flash * 0.6F) * figure_.opacity;
    }

    void faces(const Solid& solid, const ConvexHull& hull, const Placement& placed) {
        auto& layer = painter_.solid_layer();
        const auto eye =
            glm::transpose(placed.axes) * (now_.camera.eye - placed.origin) / glm::dot(placed.axes[0], placed.axes[0]);
        for (std::size_t i = 0; i < hull.faces.size(); ++i) {
            const auto& face = hull.faces[i];
            facing_[i] = glm::dot(face.normal, eye - hull.points[face.corners[0]]) > 0;
            if (!facing_[i]) {
                continue;
            }
            // One corner catches the light, so that no face is flat.
            const auto colour = lit(solid, direction_of(placed.axes * face.normal));
            auto tint = packed(shaded(colour, 1.35F));
            const auto shade = packed(shaded(colour, 0.8F));
            for (const auto corner : face.corners) {
                layer.vertices.push_back({corners_[corner], std::exchange(tint, shade), Atlas::solid_texel()});
            }
            layer.close(face.corners.size());
        }
    }

    void edges(const ConvexHull& hull, Ink colour, bool inner) {
        for (const auto& edge : hull.edges) {
            const int seen = int{facing_[edge.faces[0]]} + int{facing_[edge.faces[1]]};
            const auto from = corners_[edge.ends[0]];
            const auto to = corners_[edge.ends[1]];
            const float length_squared = glm::dot(to - from, to - from);
            if (seen == 2 && inner && length_squared > 25) {
                stroke(from, to, colour * 0.8F, std::max(edge_radius_ * 0.8F, painter_.pixel()));
            } else if (seen == 1 && length_squared > 4) {
                if (length_squared > (now_.detail.edge_glow ? 300.0F : 3600.0F) && fine_ && figure_.power > 0.6F) {
                    const auto glow = halo_ink(figure_.colour, 0.5F * figure_.power * figure_.opacity);
                    painter_.streak(Shape::glow, {from, edge_radius_ * 5, glow}, {to, edge_radius_ * 5, glow});
                }
                stroke(from, to, colour, edge_radius_);
            }
        }
    }

    void stroke(glm::vec2 from, glm::vec2 to, Ink colour, float radius) {
        painter_.streak(Shape::stroke, {from, radius, colour}, {to, radius, colour});
    }

    Painter& painter_;
    const Moment& now_;
    const Figure& figure_;
    Ink accent_;
    Ink fog_;
    Ink rim_;
    float fogged_;
    float edge_radius_;
    bool fine_;
    std::array<glm::vec2, max_hull_points> corners_{};
    std::array<bool, max_hull_faces> facing_{};
};

}  // namespace

Placement placement_of(const Figure& figure, const Solid& solid) {
    const auto whole = figure.turn * figure.size;
    const auto hinge = solid.placing * solid.hinge;
    if (solid.part->animation == Animation::none) {
        return {figure.position + whole * hinge, whole * solid.placing};
    }
    // Copies flap and sway as mirror images, but they spin and track all together.
    const auto motion = animated(figure, *solid.part);
    const bool spins = solid.part->animation == Animation::spin;
    const bool together = spins || solid.part->animation == Animation::track;
    return {figure.position + whole * (spins ? motion * hinge : hinge),
            whole * (together ? motion * solid.placing : solid.placing * motion)};
}

void draw_figure(Painter& painter, const Moment& now, const Figure& figure) {
    const auto at = now.camera.project(figure.position);
    const float screen_size = figure.size * at.scale;
    const auto& solids = figure.sculpture->solids;
    if (now.camera.depth_of(figure.position) < near_clip || figure.opacity < 0.02F ||
        !now.in_view(at.place, screen_size * figure.sculpture->radius * 1.3F)) {
        return;
    }
    if (painter.layer().vertices.size() > vertex_budget) {
        painter.disc(at.place, std::min(screen_size, 30.0F), figure.colour);
        return;
    }
    struct Piece {
        float distance;
        const Solid* solid;
        Placement placed;
    };
    std::array<Piece, max_solids> room;
    std::size_t count = 0;
    for (const auto& solid : solids) {
        const auto placed = placement_of(figure, solid);
        const auto centre = placed.origin + placed.axes * figure.sculpture->hulls[solid.hull].centre;
        if (now.camera.depth_of(centre) > near_clip && (!figure.afloat || centre.y >= -figure.size * 0.1F)) {
            room[count++] = {glm::distance(centre, now.camera.eye), &solid, placed};
        }
    }
    const auto pieces = std::span{room}.first(count);
    std::ranges::sort(pieces, std::greater{}, &Piece::distance);

    FigurePainter parts{painter, now, figure, screen_size};
    if (figure.power > 0.6F && screen_size < now.detail.fine_size * 1.5F) {
        painter.sprite(
            Shape::haze, at.place,
            glm::min(glm::vec2{1.7F, figure.afloat ? 0.7F : 1.45F} * (screen_size * now.detail.halo_reach) + 3.0F,
                     now.detail.widest_glow * 0.8F),
            halo_ink(figure.colour, 0.55F * figure.opacity), now.camera.right);
    } else if (figure.power > 0.6F) {
        std::ranges::for_each(pieces, [&](const Piece& piece) { parts.halo(*piece.solid, piece.placed); });
    }
    std::ranges::for_each(pieces, [&](const Piece& piece) { parts.body(*piece.solid, piece.placed); });
    for (const auto& piece : pieces) {
        if (piece.solid->part->lamp != Decimal{}) {
            parts.lamp(*piece.solid, piece.placed);
        }
    }
}

void draw_glow(Painter& painter, const Moment& now, glm::vec2 centre, float radius, Ink colour) {
    painter.glow(centre, glm::vec2{std::min(radius, now.detail.widest_glow)}, colour);
}

void draw_sea_ring(Painter& painter, const Moment& now, glm::vec3 centre, glm::vec2 radii, Ink colour, float width) {
    const float depth = now.camera.depth_of(centre);
    if (depth - (now.camera.facing ? radii.x : radii.y) < 30) {
        return;
    }
    const int pieces = static_cast<int>(std::clamp(radii.x * focal_length / depth / 4, 12.0F, 32.0F));
    const auto corner = [&](int index) {
        const auto offset = heading(full_turn * static_cast<float>(index) / static_cast<float>(pieces)) * radii;
        return now.camera.project({centre.x + offset.x, 0, centre.z + offset.y}).place;
    };
    auto from = corner(0);
    for (int i = 1; i <= pieces; ++i) {
        const auto to = corner(i);
        painter.line(std::exchange(from, to), to, colour, width);
    }
}

}  // namespace sz
