#include "client/platform/display.hpp"

#include <SDL_image.h>

#include "client/platform/fonts.hpp"
#include "client/platform/renderer.hpp"
#include "common/os/files.hpp"

namespace sz {
namespace {

constexpr glm::ivec2 smallest_window{480, 360};

bool driver_is_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy";
}

/// A size that is too large keeps its shape, and leaves a margin for the window's frame.
glm::ivec2 fitted_to_screen(glm::ivec2 size) {
    SDL_Rect usable{};
    if (driver_is_unseen() || SDL_GetDisplayUsableBounds(0, &usable) != 0) {
        return size;
    }
    const auto shares = glm::vec2{usable.w, usable.h} / glm::vec2{size};
    const float share = std::min(shares.x, shares.y);
    return share >= 1 ? size : glm::ivec2{glm::vec2{size} * share * 0.9F};
}

}  // namespace

/// SDL's video, for as long as this lives.
class SdlVideo {
public:
    SdlVideo() {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");  // Naming a driver would turn it off.
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        started_ =
            SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ||
            (SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen") == SDL_TRUE && SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    }
    SdlVideo(const SdlVideo&) = delete;
    SdlVideo& operator=(const SdlVideo&) = delete;
    ~SdlVideo() {
        if (started_) {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
        }
    }
    [[nodiscard]] bool started() const { return started_; }

private:
    bool started_ = false;
};

struct Display::Parts {
    SdlVideo video;
    std::unique_ptr<GlyphSource> fonts;
    Owned<SDL_Window, SDL_DestroyWindow> window;
    std::optional<Renderer> renderer;
    bool letterbox = true;

    [[nodiscard]] glm::ivec2 window_size() const {
        glm::ivec2 size{};
        SDL_GetWindowSize(window.get(), &size.x, &size.y);
        return glm::max(size, 1);
    }
    [[nodiscard]] glm::ivec2 output_size() const {
        glm::ivec2 size{};
        SDL_GetRendererOutputSize(renderer->sdl(), &size.x, &size.y);
        return glm::max(size, 1);
    }
    [[nodiscard]] SDL_Rect picture_in(glm::ivec2 whole) const {
        const int height = letterbox ? std::clamp(whole.x * 4 / 5, 1, whole.y) : whole.y;
        return {0, (whole.y - height) / 2, whole.x, height};
    }
};

Display::Display(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}
Display::Display(Display&& other) noexcept = default;
Display& Display::operator=(Display&& other) noexcept = default;
Display::~Display() = default;

Result<Display> Display::open(const DisplayOptions& options) {
    auto parts = std::make_unique<Parts>();
    if (!parts->video.started()) {
        return failure("cannot start the display: {}", SDL_GetError());
    }
    auto fonts = open_fonts();
    if (!fonts) {
        return std::unexpected{fonts.error()};
    }
    parts->fonts = std::move(*fonts);

    const auto size = options.fit_screen ? fitted_to_screen(options.size) : options.size;
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    // Asking for OpenGL at once saves the renderer from making the window a second time.
    for (const Uint32 wish : {Uint32{SDL_WINDOW_OPENGL}, Uint32{0}}) {
        if (!parts->window) {
            parts->window.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                 size.x, size.y, flags | wish));
        }
    }
    if (!parts->window) {
        return failure("cannot open a window: {}", SDL_GetError());
    }
    const auto least = glm::min(smallest_window, size);
    SDL_SetWindowMinimumSize(parts->window.get(), least.x, least.y);
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer{
        SDL_CreateRenderer(parts->window.get(), -1, options.vsync ? SDL_RENDERER_PRESENTVSYNC : 0)};
    if (!renderer) {
        return failure("cannot draw in the window: {}", SDL_GetError());
    }
    parts->renderer.emplace(std::move(renderer));
    return Display{std::move(parts)};
}

SDL_Window* Display::window() const {
    return parts_->window.get();
}

GlyphSource& Display::glyphs() const {
    return *parts_->fonts;
}

glm::ivec2 Display::pixel_size() const {
    const auto picture = parts_->picture_in(parts_->output_size());
    return {picture.w, picture.h};
}

std::optional<glm::ivec2> Display::windowed_size() const {
    return (SDL_GetWindowFlags(window()) & SDL_WINDOW_FULLSCREEN) != 0 ? std::nullopt
                                                                       : std::optional{parts_->window_size()};
}

Box Display::picture_area() const {
    const auto picture = parts_->picture_in(parts_->window_size());
    return {0, static_cast<float>(picture.y), static_cast<float>(picture.w), static_cast<float>(picture.h)};
}

glm::vec2 Display::to_layout(glm::vec2 window_point) const {
    const auto area = picture_area();
    return (window_point - glm::vec2{area.x, area.y}) * layout_height / area.height;
}

glm::ivec2 Display::to_window(glm::vec2 layout_point) const {
    const auto area = picture_area();
    return glm::round(layout_point * area.height / layout_height + glm::vec2{area.x, area.y});
}

bool Display::unseen() const {
    return driver_is_unseen();
}

void Display::set_letterbox(bool on) {
    parts_->letterbox = on;
}

void Display::set_full_screen(bool on) {
    SDL_SetWindowFullscreen(parts_->window.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

int Display::refresh_hertz() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Display::draw(const DrawList& list) {
    auto* sdl = parts_->renderer->sdl();
    const auto whole = parts_->output_size();
    const auto picture = parts_->picture_in(whole);
    if (picture.h < whole.y) {
        SDL_SetRenderDrawColor(sdl, 0, 0, 0, 255);
        SDL_RenderClear(sdl);
    }
    SDL_RenderSetViewport(sdl, &picture);
    parts_->renderer->draw(list);
    SDL_RenderSetViewport(sdl, nullptr);
}

void Display::present(const DrawList& list) {
    draw(list);
    if (unseen()) {
        // Nothing else waits for an unseen frame, so the driver would queue them, and fill memory.
        const SDL_Rect corner{0, 0, 1, 1};
        Rgba pixel;
        SDL_RenderReadPixels(parts_->renderer->sdl(), &corner, SDL_PIXELFORMAT_RGBA32, &pixel, sizeof pixel);
    }
    SDL_RenderPresent(parts_->renderer->sdl());
}

Result<Picture> Display::capture(const DrawList& list) {
    // What was presented is gone from the back buffer, so it is drawn again.
    draw(list);
    Picture picture{.size = parts_->output_size()};
    picture.pixels.resize(static_cast<std::size_t>(picture.size.x) * picture.size.y);
    if (SDL_RenderReadPixels(parts_->renderer->sdl(), nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(),
                             picture.size.x * 4) != 0) {
        return failure("cannot read the frame: {}", SDL_GetError());
    }
    for (auto& pixel : picture.pixels) {
        pixel.a = 255;
    }
    return picture;
}

Result<> Display::save_png(const DrawList& list, const std::filesystem::path& path) {
    auto picture = capture(list);
    if (!picture) {
        return std::unexpected{picture.error()};
    }
    const Owned<SDL_Surface, SDL_FreeSurface> surface{SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels.data(), picture->size.x, picture->size.y, 32, picture->size.x * 4, SDL_PIXELFORMAT_RGBA32)};
    // SDL_image does not notice a write that fails, so it writes to memory that is sure to be enough.
    std::string png(picture->pixels.size() * 5 + 4096, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream{SDL_RWFromMem(png.data(), static_cast<int>(png.size()))};
    if (!surface || !stream || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0) {
        return failure("cannot make {}: {}", path.string(), SDL_GetError());
    }
    png.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return write_file(path, png, Readers::anyone);
}

}  // namespace sz
