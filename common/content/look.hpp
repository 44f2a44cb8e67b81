#pragma once

#include "common/content/refs.hpp"

namespace sz {

/// The convex hull of a few points, in units of the model's size.
struct MeshPart {
    std::vector<Vec3<Decimal>> points;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("points", points, {1, 24}, plus_or_minus(decimal(16))));
    }
};

struct Mesh {
    std::vector<MeshPart> parts;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("part", parts, {1, 48}));
    }
};

struct Model {
    MeshRef mesh;
    Colour colour;
    Length size;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("mesh", mesh), field("colour", colour), field("size", size, between(units(1), units(1000))));
    }
};

/// A sector's backdrop.
struct Sky {
    Colour zenith;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("zenith", zenith));
    }
};

/// The art that belongs to no enemy or stage.
struct Looks {
    MeshRef ship;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("ship", ship));
    }
};

}  // namespace sz
