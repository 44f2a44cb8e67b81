#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"
#include "common/base/text.hpp"

namespace sz {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> credit_lines{{
    {"Window, input and sound", "SDL2, SDL2_mixer, SDL2_ttf, SDL2_image"},
    {"Network", "ENet, MiniUPnPc"},
    {"Cryptography", "libsodium"},
    {"Messages and files", "cereal, toml++, JSON for Modern C++"},
    {"Storage", "SQLite, Zstandard"},
    {"Text, logs and flags", "utf8proc, {fmt}, spdlog, CLI11"},
    {"Mathematics and tools", "GLM, Dear ImGui"},
    {"Serving and watching", "libmicrohttpd, cpp-httplib, prometheus-cpp"},
    {"Tests", "Catch2"},
    {"Fonts", "B612, DejaVu Sans, WenQuanYi Micro Hei"},
}};

void run_credits(Context& context) {
    auto& ui = context.ui;
    auto area = narrowed(ui.page("Credits", fmt::format("Release {}", release())), 760);
    draw_logo(ui.painter, narrowed(cut_top(area, 42, 20), 362), ui.seconds());
    ui.label(cut_top(area, 26, 14), "Every shape and sound is made as you play, from recipes in plain text.",
             {.size = 17, .colour = inks::pale, .align = Align::centre});
    context.requests.close = ui.back_button(narrowed(cut_bottom(area, row_height, 14), 260));
    area = ui.section(area, "BUILT ON THE WORK OF THESE PROJECTS");
    const float height = area.height / credit_lines.size();
    for (const auto& [job, projects] : credit_lines) {
        auto row = cut_top(area, height, 0);
        ui.label(cut_left(row, row.width * 0.38F), job, {.size = 16, .colour = inks::faint});
        ui.label(row, projects);
    }
}

}  // namespace

Screen credits_screen() {
    return {"Credits", run_credits};
}

}  // namespace sz
