#include "client/studio/watcher.hpp"

#include <spdlog/spdlog.h>

#include "client/platform/control_names.hpp"
#include "common/base/text.hpp"

namespace sz::studio {
namespace {

/// Makes a frame that was drawn for the upper part of a window into one for the whole window, which is plain below
/// that part. Gives the share of the height that the part takes.
float fit_at_top(DrawList& list, glm::ivec2 window) {
    const float share = static_cast<float>(list.pixels.y) / static_cast<float>(window.y);
    for (auto* layer : {&list.world, &list.overlay}) {
        for (auto& vertex : layer->vertices) {
            vertex.place *= share;
        }
    }
    list.world_bottom *= share;
    list.pixels = window;
    list.size = layout_size(window);
    const auto corner = [&](float x, float y) { return Vertex{list.size * glm::vec2{x, y}, packed(well_ink)}; };
    list.overlay.use(nullptr, Blend::replace);
    list.overlay.quad(corner(0, share), corner(1, share), corner(1, 1), corner(0, 1));
    return share;
}

}  // namespace

Watcher::Watcher(Display& display, Replay replay, ViewOptions look, Volumes volumes)
    : display_{&display},
      player_{std::move(replay)},
      look_{std::move(look)},
      gui_{display},
      canvas_{display.glyphs()},
      projector_{player_.replay().header().content},
      audio_{player_.replay().header().content, volumes},
      seat_{player_.replay().header().seat} {}

std::optional<Result<>> Watcher::frame(Instant now) {
    const bool quit = gui_.hear_all();
    playhead_.advance(Seconds{now - std::exchange(last_frame_, now).value_or(now)}.count(), length());
    const auto shown =
        player_.scene_at(player_.replay().start() + TickSpan{Seconds{playhead_.seconds}}, free_ ? std::nullopt : seat_);
    if (!shown) {
        return std::unexpected{shown.error()};
    }
    auto scene = **shown;
    auto look = look_;
    if (free_) {
        scene.seat.reset();
        look.instruments = false;
        look.vantage = vantage_;
    }
    audio_.hear(scene);

    gui_.begin(now);
    const float share = draw_bar(scene);
    const auto window = display_->pixel_size();
    canvas_.begin({window.x, std::lround(static_cast<float>(window.y) * share)});
    projector_.draw(canvas_, scene, look);
    const float view_height = ImGui::GetIO().DisplaySize.y * fit_at_top(canvas_.list(), window);
    landmark("Bottom of the view", {0, view_height});
    if (key_pressed(SDLK_F2)) {
        toggle_inspector();
    }
    if (inspector_) {
        audit_snapshots();
        inspector_->draw({.scene = scene,
                          .camera = projector_.view().camera(),
                          .confirmed = player_.state(),
                          .view_height = view_height},
                         nullptr);
    }
    const bool escaped = key_pressed(SDLK_ESCAPE);
    gui_.end(canvas_.list());
    display_->present(canvas_.list());
    log_changes(scene);
    return quit || escaped || closing_ ? std::optional{Result<>{}} : std::nullopt;
}

float Watcher::draw_bar(const Scene& scene) {
    const auto screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y}, ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowSize({screen.x, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 4});
    ImGui::Begin("Replay", nullptr, fixed_window);
    choose_camera(scene);
    ImGui::SameLine();
    if (action("Inspect", "F2")) {
        toggle_inspector();
    }
    ImGui::SameLine();
    closing_ = action("Close", "Esc");
    ImGui::SameLine();
    playhead_.controls(length());
    if (free_) {
        move_free_camera();
        say(fmt::format("Drag to turn. {}{}{}{}, the wheel and a right drag fly it; {} and {} lower and raise it.",
                        label_of("W"), label_of("A"), label_of("S"), label_of("D"), label_of("Q"), label_of("E")),
            quiet_ink);
    }
    const float top = ImGui::GetWindowPos().y;
    ImGui::End();
    ImGui::PopStyleVar();
    return std::clamp(top / screen.y, 0.1F, 1.0F);
}

void Watcher::choose_camera(const Scene& scene) {
    const auto title_of = [&](Seat seat) {
        return fmt::format("{}  {}", to_raw(seat) + 1,
                           scene.ships[seat] ? clean_text(scene.ships[seat]->name, 60) : "");
    };
    ImGui::SetNextItemWidth(170);
    const bool open = ImGui::BeginCombo("##camera", free_ || !seat_ ? "Free camera" : title_of(*seat_).c_str(),
                                        ImGuiComboFlags_HeightLarge);
    for (const auto seat : all_seats) {
        if (!scene.ships[seat]) {
            continue;
        }
        gui_.need_glyphs(scene.ships[seat]->name);
        if (!seat_ || !scene.ships[*seat_]) {
            seat_ = seat;
        }
        if ((open && ImGui::Selectable(title_of(seat).c_str(), !free_ && seat == seat_)) ||
            key_pressed(SDLK_1 + static_cast<int>(seat))) {
            seat_ = seat;
            free_ = false;
        }
    }
    if (open) {
        free_ = ImGui::Selectable("F  Free camera", free_) || free_;
        ImGui::EndCombo();
    }
    free_ = free_ != key_pressed(SDLK_f);
}

void Watcher::move_free_camera() {
    const auto& io = ImGui::GetIO();
    const auto axis = [&](SDL_Scancode less, SDL_Scancode more) {
        return (gui_.is_held(more) ? 1 : 0) - (gui_.is_held(less) ? 1 : 0);
    };
    glm::vec3 push = glm::vec3{axis(SDL_SCANCODE_A, SDL_SCANCODE_D), axis(SDL_SCANCODE_Q, SDL_SCANCODE_E),
                               axis(SDL_SCANCODE_S, SDL_SCANCODE_W)} *
                     (300 * io.DeltaTime);
    if (!io.WantCaptureMouse) {
        const auto dragged = [&](ImGuiMouseButton button) {
            return ImGui::IsMouseDragging(button, 0) ? vec(io.MouseDelta) * glm::vec2{1, -1} : glm::vec2{};
        };
        vantage_.gaze += dragged(ImGuiMouseButton_Left) * 0.004F;
        push += glm::vec3{dragged(ImGuiMouseButton_Right) * -0.6F, 40 * io.MouseWheel};
    }
    vantage_.gaze = glm::clamp(vantage_.gaze, {-half_turn, -1.1F}, {half_turn, 1.1F});
    const auto facing = *Camera::free({}, vantage_.gaze, {}).facing;
    vantage_.eye = glm::clamp(vantage_.eye + facing * push, {-900, 12, -900}, {900, 900, 1500});
}

void Watcher::toggle_inspector() {
    inspector_ = inspector_ ? std::nullopt : std::optional{Inspector{}};
    audited_ = {};
}

void Watcher::audit_snapshots() {
    const auto& reel = player_.reel();
    const auto now = player_.state().tick;
    const auto from = std::exchange(audited_, now);
    for (std::size_t i = 0; i < reel.samples.size() && reel.samples[i].tick <= now; ++i) {
        if (reel.samples[i].tick > from || now < from) {
            inspector_->add(reel.delta(i), player_.replay().content());
        }
    }
}

void Watcher::log_changes(const Scene& scene) {
    const auto state =
        fmt::format("camera [{}] inspector [{}] {}",
                    free_ ? "free" : std::to_string(to_raw(seat_.value_or(Seat{})) + 1), inspector_ ? "on" : "off",
                    playhead_.playing ? "playing" : fmt::format("paused at tick {}", number_of(scene.tick)));
    if (std::exchange(logged_, state) != state) {
        spdlog::debug("{}", state);
    }
}

}  // namespace sz::studio
