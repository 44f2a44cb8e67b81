#include "client/view/sky_features.hpp"

#include "client/view/noise.hpp"

namespace sz {
namespace {

float strength_of(const SkyVeil& veil) {
    return static_cast<float>(veil.strength) / 100;
}

glm::vec2 centre_of(const SkyBody& body) {
    return {body.at.x, body.at.y};
}

Ink nebula_at(const SkyVeil& nebula, glm::vec2 at, float seed) {
    const float off_band = (at.y - static_cast<float>(nebula.height) + at.x * 0.16F) / 170;
    const float band = 1 / (1 + off_band * off_band * (1 + off_band * off_band));
    const auto place = at / glm::vec2{300, 220} + seed;
    const float swirl = cloud_noise(place + 4.0F, 3);
    const float density =
        ease(0.36F, 0.86F, cloud_noise(place + swirl * 1.9F, 5) + 0.1F * ease(250, 520, std::abs(at.x)));
    const auto colour = blend_of(nebula.colours, 0.5F + at.x / 800 + (swirl - 0.5F) * 1.6F);
    // It is fainter in the middle, where the fighting is.
    return as_light(whitened(colour, density * density * 0.2F)) *
           ((0.04F + density * (0.25F + density * 0.75F)) * band * strength_of(nebula) *
            (0.5F + 0.6F * ease(100, 460, std::abs(at.x))));
}

Ink aurora_at(const SkyVeil& aurora, glm::vec2 at, float seed) {
    Ink sum{};
    for (const float curtain : {0.0F, 1.0F, 2.0F}) {
        const float along = at.x + at.y * (0.1F + at.x / 2600) + curtain * 900;
        const float hem = static_cast<float>(aurora.height) * (0.55F + curtain * 0.42F) +
                          46 * std::sin(along / (190 - curtain * 35) + seed) + 20 * std::sin(along / 67);
        const float rise = at.y - hem;
        if (rise > -14) {
            const float rays = 0.4F * value_noise({along / 6, curtain}) + 0.6F * value_noise({along / 38, curtain + 7});
            sum += as_light(blend_of(aurora.colours, rise / 110)) *
                   (ease(-14, 4, rise) * std::exp(-std::max(rise, 0.0F) / (22 + 75 * rays)) * (0.25F + 0.6F * rays) *
                    ease(0.1F, 0.7F, value_noise({along / 260, seed})));
        }
    }
    return sum * strength_of(aurora) * 0.85F;
}

Ink sunlight_at(const SkyBody& sun, glm::vec2 at) {
    const auto offset = (at - centre_of(sun)) / static_cast<float>(sun.radius);
    if (!sun.ring) {
        return as_light(ink(sun.colours[0].raw)) *
               (0.75F * std::exp(-glm::length(offset * glm::vec2{0.5F, 1}) * 1.05F));
    }
    const float gap = std::max(glm::length(offset) - 1, 0.0F);
    const float rays = value_noise(direction_of(offset) * 7.0F + 20.0F);
    return as_light(ink(sun.ring->raw)) * (0.8F * std::exp(-gap * (16 - 10 * rays))) +
           as_light(ink(sun.colours[0].raw)) * (0.45F * std::exp(-gap * 1.9F));
}

Ink sun_over(Ink colour, const SkyBody& sun, glm::vec2 at) {
    const auto radius = static_cast<float>(sun.radius);
    const auto offset = at - centre_of(sun);
    const float inside = saturate(radius - glm::length(offset));
    if (sun.ring) {
        const float rim = std::exp(-(radius - std::min(glm::length(offset), radius)) / 2.5F);
        return glm::mix(colour, glm::mix(ink(0x050208), ink(sun.colours[1].raw), rim), inside);
    }
    const float bars = sun.striped ? ease(-0.2F, 0.2F, std::sin(at.y * 0.6F) + 0.25F + 1.7F * offset.y / radius) : 1;
    return glm::mix(colour, blend_of(sun.colours, 0.4F + offset.y / radius * 0.95F), inside * bars);
}

Ink planet_over(Ink colour, const SkyBody& planet, glm::vec2 at) {
    const auto radius = static_cast<float>(planet.radius);
    const auto offset = (at - centre_of(planet)) / radius;
    const glm::vec2 tilted{glm::dot(offset, {0.95F, 0.31F}), glm::dot(offset, {-0.31F, 0.95F})};
    const float distance = glm::length(offset);
    const float inward = planet.at.x < 0 ? 1 : -1;
    const auto air = as_light(whitened(ink(planet.colours[0].raw), 0.2F)) * saturate(0.55F + offset.x * inward * 0.6F);
    colour += air * (0.5F * std::pow(saturate(1 - (distance - 1) * 4), 3.0F) * (distance > 0.9F ? 1.0F : 0.0F));
    if (distance < 1) {
        const float bulge = std::sqrt(1 - distance * distance);
        const float light = saturate(glm::dot(glm::vec3{offset, bulge}, {0.84F * inward, 0.1F, 0.36F}) + 0.12F);
        const float bands = cloud_noise(
            glm::vec2{tilted.x * 1.1F, (tilted.y + bulge * 0.2F) * 7.5F + cloud_noise(offset * 3.5F + 9.0F, 3)} +
                radius,
            4);
        const auto ground = ink(0x060820) +
                            as_light(blend_of(planet.colours, ease(0.36F, 0.7F, bands))) * (light * 0.78F) +
                            air * (0.5F * (1 - bulge) * (1 - bulge));
        colour = glm::mix(colour, ground, saturate((1 - distance) * radius));
    }
    const float orbit = glm::length(tilted * glm::vec2{1, 4.8F});
    if (planet.ring && orbit > 1.3F && orbit < 2.1F && (distance > 1 || tilted.y < 0)) {
        const float dust =
            ease(1.3F, 1.38F, orbit) * ease(2.1F, 2, orbit) * (0.2F + 0.65F * value_noise({orbit * 21, radius}));
        colour = glm::mix(colour, shaded(ink(planet.ring->raw), 0.58F + 0.15F * tilted.x * inward), dust);
    }
    return colour;
}

}  // namespace

Ink blend_of(const ColourPair& colours, float share) {
    return glm::mix(ink(colours[0].raw), ink(colours[1].raw), saturate(share));
}

Ink mist_at(const Sky& sky, float distance) {
    const float strength =
        sky.ground == Ground::space ? 0 : 0.3F * std::exp(-distance / 13) + 0.3F * std::exp(-distance / 3);
    return as_light(whitened(ink(sky.horizon.raw), 0.15F)) * strength;
}

Ink glow_at(const Sky& sky, glm::vec2 at) {
    const auto seed = static_cast<float>(sky.seed);
    const float height = std::abs(at.y);
    auto colour = glm::mix(ink(sky.haze.raw), ink(sky.zenith.raw), ease(0, 310, height)) +
                  as_light(ink(sky.horizon.raw)) * (0.5F * std::exp(-height / 36));
    if (sky.nebula) {
        colour += nebula_at(*sky.nebula, at, seed);
    }
    if (sky.aurora) {
        colour += aurora_at(*sky.aurora, at, seed);
    }
    return sky.sun ? colour + sunlight_at(*sky.sun, at) : colour;
}

Ink cloud_at(const Sky& sky, glm::vec2 at) {
    if (!sky.clouds || at.y < 0 || at.y > static_cast<float>(sky.clouds->height) * 1.6F) {
        return inks::none;
    }
    const auto reach = static_cast<float>(sky.clouds->height);
    const auto stretch = glm::vec2{250, reach * (0.15F + reach / 1300) * (0.7F + 0.4F * at.y / reach)};
    const auto density = [&](glm::vec2 place) {
        return cloud_noise(place / stretch + static_cast<float>(sky.seed), 5) +
               (strength_of(*sky.clouds) - 0.8F) * 0.2F - 0.35F * ease(0.6F, 1.6F, place.y / reach) -
               0.2F * ease(26, 0, place.y);
    };
    const float here = density(at);
    if (here < 0.46F) {
        return inks::none;
    }
    // A cloud is lit where it thins toward the sun.
    const auto to_sun = sky.sun ? centre_of(*sky.sun) - at : glm::vec2{0, 300};
    const float thinning = here - density(at + direction_of(to_sun + glm::vec2{0, 120}) * stretch * 0.16F);
    const float light = (0.1F + saturate(thinning * 5 + 0.12F) * 0.85F + ease(0.6F, 0.46F, here) * 0.3F) *
                        (0.3F + 0.8F / (1 + glm::dot(to_sun, to_sun) / 130'000));
    return blend_of(sky.clouds->colours, light) *
           (ease(0.46F, 0.56F, here) * std::min(0.96F, 0.3F + strength_of(*sky.clouds) * 0.7F));
}

glm::vec2 ridges_at(const Sky& sky, float x) {
    if (!sky.ridge) {
        return {};
    }
    glm::vec2 heights{};
    for (const int range : {0, 1}) {
        const auto row = static_cast<float>(sky.seed + range * 9);
        const float peaks = 1 - std::abs(2 * value_noise({x / (range == 0 ? 64.0F : 105.0F), row}) - 1);
        heights[range] = (peaks * 0.62F + cloud_noise({x / 26, row}, 4) * 0.42F * strength_of(*sky.ridge)) *
                         (range == 0 ? 0.7F : 1.0F) * ease(range == 0 ? -60.0F : 70.0F, 430, std::abs(x));
    }
    const float gap = sky.sun && sky.sun->striped ? ease(50, 300, std::abs(x - centre_of(*sky.sun).x)) : 1;
    return heights * gap * static_cast<float>(sky.ridge->height);
}

Ink rock_at(const SkyVeil& ridge, glm::vec2 at, float crest, int range) {
    const float down = crest - at.y;
    const float gully =
        cloud_noise({(at.x + down * 1.1F * std::sin(at.x / 37)) / 15, down / 42 + static_cast<float>(range) * 7}, 3);
    const auto rock = blend_of(ridge.colours, at.y / static_cast<float>(ridge.height) * (range == 0 ? 1.0F : 1.5F));
    return shaded(rock, (range == 0 ? 0.8F : 0.5F) + 0.5F * ease(0.46F, 0.56F, gully) * ease(0, 22, at.y));
}

Ink with_bodies(Ink colour, const Sky& sky, glm::vec2 at, glm::ivec2 pixel) {
    if (scatter(pixel.x, pixel.y + sky.seed * 1000) > 0.9975F) {
        const float magnitude = scatter(pixel.y, pixel.x);
        colour += as_light(ink(0xd8e4ff)) *
                  ((0.1F + magnitude * magnitude * magnitude * 0.8F) * ease(15, 110, std::abs(at.y)));
    }
    const auto near = [&](const SkyBody& body, glm::vec2 reach) {
        const auto gap = glm::abs(at - centre_of(body)) - reach * static_cast<float>(body.radius);
        return gap.x < 0 && gap.y < 0;
    };
    if (sky.sun && near(*sky.sun, {1, 1})) {
        colour = sun_over(colour, *sky.sun, at);
    }
    for (const auto& planet : sky.planets) {
        if (near(planet, {planet.ring ? 2.1F : 1.25F, 1.25F})) {
            colour = planet_over(colour, planet, at);
        }
    }
    return colour;
}

}  // namespace sz
