#pragma once

// docs/art.md explains these keys to authors.

#include "common/content/refs.hpp"

namespace sz {

enum class Finish { dark, tinted, bright, steel };
constexpr auto names_of(Finish /*finish*/) {
    return words("dark", "tinted", "bright", "steel");
}

enum class Animation { none, flap, sway, spin, track, pulse };
constexpr auto names_of(Animation /*animation*/) {
    return words("none", "flap", "sway", "spin", "track", "pulse");
}

enum class MeshAxis { x, y, z };
constexpr auto names_of(MeshAxis /*axis*/) {
    return words("x", "y", "z");
}

/// The convex hull of a few points, in units of the model's size, as the cockpit sees it: -z points at the pilot.
struct MeshPart {
    std::vector<Vec3<Decimal>> points;
    Vec3<Decimal> at;             ///< The points count from here, and the part turns about it.
    bool both = false;            ///< The points' mirror images join the hull.
    int sides = 1;                ///< So do their images at this many places around `axis`.
    std::optional<Decimal> box;   ///< The hull is the box around the points, with its top this share of its base.
    std::optional<Decimal> limb;  ///< The points are joints, with a spike this thick from each to the next.
    bool pair = false;            ///< There is a mirrored copy of the part.
    int ring = 1;                 ///< There are this many copies around `axis`.
    MeshAxis axis = MeshAxis::z;
    Finish finish = Finish::dark;
    Decimal lamp;  ///< The radius of a light at its centre.
    Animation animation = Animation::none;
    Decimal rate = decimal(1);  ///< Each second.
    Angle swing = degrees(15);

    template <class Archive>
    void serialize(Archive& archive) {
        constexpr auto reach = plus_or_minus(decimal(16));
        constexpr auto girth = between(decimal(0), decimal(2));
        archive(list("points", points, {1, 24}, reach), field("at", at, reach), field("both", both),
                field("sides", sides, between(1, 16)), field("box", box, girth), field("limb", limb, girth),
                field("pair", pair), field("ring", ring, between(1, 16)), field("axis", axis), field("finish", finish),
                field("lamp", lamp, girth), field("animation", animation),
                field("rate", rate, plus_or_minus(decimal(8))), field("swing", swing, plus_or_minus(degrees(90))));
    }
};

/// How a whole mesh carries itself.
enum class Bearing { flyer, fixed, vessel, swimmer, tumbler, token };
constexpr auto names_of(Bearing /*bearing*/) {
    return words("flyer", "fixed", "vessel", "swimmer", "tumbler", "token");
}

struct Mesh {
    std::vector<MeshPart> parts;
    Colour accent{0xffe14d};  ///< Of bright parts and lamps.
    Bearing bearing = Bearing::flyer;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("part", parts, {1, 48}), field("accent", accent), field("bearing", bearing));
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

/// Two colours, blended across whatever they paint.
using ColourPair = std::array<Colour, 2>;

/// A sun or a planet. Places in the sky count from the middle of the horizon, in pixels at 720p.
struct SkyBody {
    Vec2<int> at;
    int radius = 60;
    ColourPair colours;
    bool striped = false;        ///< A sun is cut by bars near the horizon.
    std::optional<Colour> ring;  ///< A planet's rings, or the corona of an eclipsed sun.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("at", at, plus_or_minus(640)), field("radius", radius, between(4, 260)),
                field("colours", colours), field("striped", striped), field("ring", ring));
    }
};

/// Something that spreads across the whole sky.
struct SkyVeil {
    ColourPair colours;
    int height = 100;
    int strength = 100;  ///< A percentage.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("colours", colours), field("height", height, between(1, 450)),
                field("strength", strength, between(0, 200)));
    }
};

enum class Ground { sea, ice, lava, space };
constexpr auto names_of(Ground /*ground*/) {
    return words("sea", "ice", "lava", "space");
}

enum class Weather { clear, rain, snow, embers };
constexpr auto names_of(Weather /*weather*/) {
    return words("clear", "rain", "snow", "embers");
}

/// A sector's backdrop.
struct Sky {
    Colour zenith{0x03030f};
    Colour haze{0x1a0a3c};
    Colour horizon{0xd02878};
    int seed = 0;
    std::optional<SkyVeil> nebula;
    std::optional<SkyVeil> aurora;
    std::optional<SkyVeil> clouds;
    std::optional<SkyVeil> ridge;
    std::optional<SkyBody> sun;
    std::vector<SkyBody> planets;
    Ground ground = Ground::sea;
    ColourPair surface{{{0x040618}, {0x401458}}};  ///< Near and far.
    ColourPair grid{{{0x10b0ff}, {0xb040ff}}};
    Length swell = units(4);
    Weather weather = Weather::clear;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("zenith", zenith), field("haze", haze), field("horizon", horizon),
                field("seed", seed, between(0, 255)), field("nebula", nebula), field("aurora", aurora),
                field("clouds", clouds), field("ridge", ridge), field("sun", sun), list("planets", planets, {0, 4}),
                field("ground", ground), field("surface", surface), field("grid", grid),
                field("swell", swell, between(units(0), units(10))), field("weather", weather));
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
