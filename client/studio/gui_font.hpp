#pragma once

#include <imgui.h>

#include "client/view/draw_list.hpp"

namespace sz::studio {

/// ImGui's font. Its atlas holds the European alphabets, and of the tens of thousands of other characters only those
/// that have been asked for.
class GuiFont {
public:
    GuiFont();

    /// Those that the atlas lacks are added by the next `update`.
    void need(std::string_view text);
    /// Call it between frames. `density` is the pixels for each unit of the window.
    void update(ImGuiIO& io, float density);

private:
    ImFontGlyphRangesBuilder needed_;
    ImVector<ImWchar> ranges_;  ///< ImGui keeps a pointer to these.
    bool stale_ = true;
    std::shared_ptr<const Picture> atlas_;
};

}  // namespace sz::studio
