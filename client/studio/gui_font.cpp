#include "client/studio/gui_font.hpp"

#include <imgui_internal.h>

#include "client/studio/gui.hpp"
#include "common/os/files.hpp"

namespace sz::studio {

GuiFont::GuiFont() {
    constexpr std::array<ImWchar, 9> alphabets{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2027, 0x25a0, 0x25cf, 0};
    needed_.AddRanges(alphabets.data());
}

void GuiFont::need(std::string_view text) {
    while (!text.empty()) {
        unsigned int point = static_cast<unsigned char>(text.front());
        const int size = point < 0x80 ? 1 : ImTextCharFromUtf8(&point, text.data(), std::to_address(text.end()));
        if (point >= 0x80 && !needed_.GetBit(point)) {
            needed_.SetBit(point);
            stale_ = true;
        }
        text.remove_prefix(std::clamp<std::size_t>(size, 1, text.size()));
    }
}

void GuiFont::update(ImGuiIO& io, float density) {
    if (!std::exchange(stale_, false)) {
        return;
    }
    io.Fonts->Clear();
    ranges_.clear();
    needed_.BuildRanges(&ranges_);
    io.FontGlobalScale = 1 / density;
    ImFontConfig config;
    config.OversampleH = 2;
    for (const auto* name : {"B612-Bold.otf", "DejaVuSans-Bold.ttf", "wqy-microhei.ttc"}) {
        io.Fonts->AddFontFromFileTTF((share_folder() / "fonts" / name).string().c_str(), 14 * density, &config,
                                     ranges_.Data);
        config.MergeMode = true;
    }
    unsigned char* coverage = nullptr;
    Picture picture;
    io.Fonts->GetTexDataAsAlpha8(&coverage, &picture.size.x, &picture.size.y);
    for (const auto each : std::span{coverage, static_cast<std::size_t>(picture.size.x) * picture.size.y}) {
        picture.pixels.push_back({each, each, each, each});
    }
    atlas_ = std::make_shared<const Picture>(std::move(picture));
    io.Fonts->SetTexID(texture_of(atlas_));
}

}  // namespace sz::studio
