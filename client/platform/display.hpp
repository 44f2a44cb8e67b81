#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "client/view/draw_list.hpp"
#include "client/view/glyphs.hpp"
#include "common/base/result.hpp"

struct SDL_Window;

namespace sz {

struct DisplayOptions {
    std::string title = "Strikezone";
    glm::ivec2 size{1280, 720};
    bool fit_screen = false;  ///< Shrinks the size if the screen has no room for it.
    bool full_screen = false;
    bool vsync = true;
};

/// The game's window. It starts and stops SDL's video; reading events is up to the caller.
///
///     Canvas canvas{display.glyphs()};
///     canvas.begin(display.pixel_size());
///     view.draw(canvas, scene, options);
///     Painter{canvas}.text("Paused", {20, 20}, {});
///     display.present(canvas.list());
class Display {
public:
    /// With no screen to open it on, the window is an unseen one.
    [[nodiscard]] static Result<Display> open(const DisplayOptions& options);
    Display(Display&& other) noexcept;
    Display& operator=(Display&& other) noexcept;
    ~Display();

    [[nodiscard]] SDL_Window* window() const;
    [[nodiscard]] GlyphSource& glyphs() const;
    /// Of the picture, which fills the window unless it is letterboxed.
    [[nodiscard]] glm::ivec2 pixel_size() const;
    /// Where the picture is, in the window's own coordinates.
    [[nodiscard]] Box picture_area() const;
    /// In the window's own coordinates. None in full screen.
    [[nodiscard]] std::optional<glm::ivec2> windowed_size() const;
    /// From the window's own coordinates, as mouse events give them, to layout units.
    [[nodiscard]] glm::vec2 to_layout(glm::vec2 window_point) const;
    [[nodiscard]] glm::ivec2 to_window(glm::vec2 layout_point) const;
    /// Whether nobody can see the window: SDL's `offscreen` or `dummy` driver.
    [[nodiscard]] bool unseen() const;
    /// Of the screen that it is on, or 60 if that is not known.
    [[nodiscard]] int refresh_hertz() const;

    /// The cockpit and the menus need a picture of 5:4 or wider, so a narrower window has black bars above and below
    /// it. A tool that fits any shape may turn that off.
    void set_letterbox(bool on);
    /// Borderless, at the desktop's resolution.
    void set_full_screen(bool on);

    /// It may or may not wait for the screen, whatever was asked, so the caller must pace its own loop too.
    void present(const DrawList& list);
    /// Give it the list that was last presented, or any other. Makes missing folders.
    [[nodiscard]] Result<> save_png(const DrawList& list, const std::filesystem::path& path);
    /// A frame's pixels, top row first.
    [[nodiscard]] Result<Picture> capture(const DrawList& list);

private:
    struct Parts;
    void draw(const DrawList& list);
    explicit Display(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

}  // namespace sz
