#include "client/platform/fonts.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <SDL_ttf.h>
#include <glm/common.hpp>

#include "client/platform/owned.hpp"
#include "common/os/files.hpp"

namespace sz {
namespace {

/// Advances are measured this large, where rounding to pixels hardly matters.
constexpr int measuring_size = 256;

/// The smallest rectangle of a 32-bit surface that holds all of its ink.
GlyphImage trimmed_image(const SDL_Surface& surface, glm::ivec2 pen) {
    const auto alpha = [&](int x, int y) {
        return static_cast<std::uint8_t>(static_cast<const Uint32*>(surface.pixels)[y * surface.pitch / 4 + x] >> 24);
    };
    glm::ivec2 first{surface.w, surface.h};
    glm::ivec2 last{-1, -1};
    for (int y = 0; y < surface.h; ++y) {
        for (int x = 0; x < surface.w; ++x) {
            if (alpha(x, y) != 0) {
                first = glm::min(first, {x, y});
                last = glm::max(last, {x, y});
            }
        }
    }
    GlyphImage image{glm::max(last - first + 1, 0), first - pen, {}};
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            image.coverage.push_back(alpha(x, y));
        }
    }
    return image;
}

class Fonts : public GlyphSource {
public:
    Fonts() : started_{TTF_Init() == 0} {}
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts() override {
        faces_.clear();
        if (started_) {
            TTF_Quit();
        }
    }

    Result<> add(const std::filesystem::path& path) {
        faces_.emplace_back(TTF_OpenFont(path.string().c_str(), measuring_size));
        if (!faces_.back()) {
            return failure("cannot open the font {}: {}", path.string(), TTF_GetError());
        }
        TTF_SetFontHinting(faces_.back().get(), TTF_HINTING_LIGHT);
        return {};
    }

    float advance(std::string_view cluster) override {
        int width = 0;
        TTF_SizeUTF8(face_for(cluster, measuring_size), std::string{cluster}.c_str(), &width, nullptr);
        return static_cast<float>(width) / measuring_size;
    }

    GlyphImage image(std::string_view cluster, int pixel_size) override {
        auto* face = face_for(cluster, pixel_size);
        const Owned<SDL_Surface, SDL_FreeSurface> surface{
            TTF_RenderUTF8_Blended(face, std::string{cluster}.c_str(), {255, 255, 255, 255})};
        // The surface grows upward for a glyph that is taller than the font's ascent.
        int top = 0;
        TTF_GlyphMetrics32(face, first_character(cluster), nullptr, nullptr, nullptr, &top, nullptr);
        return surface ? trimmed_image(*surface, {0, std::max(top, TTF_FontAscent(face))}) : GlyphImage{};
    }

private:
    TTF_Font* face_for(std::string_view cluster, int pixel_size) {
        const auto first = first_character(cluster);
        // Only the second face has the marks and joining forms that a cluster of several characters needs. It also
        // draws the box for what no face has.
        const bool simple = cluster.size() <= (first < 0x80 ? 1U : first < 0x800 ? 2U : 3U);
        const auto found = std::find_if(faces_.begin() + (simple ? 0 : 1), faces_.end(), [&](const auto& each) {
            return TTF_GlyphIsProvided32(each.get(), first) != 0;
        });
        auto* face = (found != faces_.end() ? *found : faces_[1]).get();
        const bool backward = runs_right_to_left(cluster);
        TTF_SetFontSize(face, pixel_size);
        TTF_SetFontDirection(face, backward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        TTF_SetFontScriptName(face, !backward ? "Zyyy" : first < 0x600 ? "Hebr" : "Arab");
        return face;
    }

    bool started_;
    std::vector<Owned<TTF_Font, TTF_CloseFont>> faces_;
};

}  // namespace

Result<std::unique_ptr<GlyphSource>> open_fonts() {
    auto fonts = std::make_unique<Fonts>();
    for (const auto* name : {"B612-Bold.otf", "DejaVuSans-Bold.ttf", "wqy-microhei.ttc"}) {
        if (const auto added = fonts->add(share_folder() / "fonts" / name); !added) {
            return std::unexpected{added.error()};
        }
    }
    return fonts;
}

}  // namespace sz
