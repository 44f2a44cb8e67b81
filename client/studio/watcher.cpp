#include "client/studio/watcher.hpp"

#include <SDL_keyboard.h>
#include <spdlog/spdlog.h>

#include "client/platform/control_names.hpp"
#include "common/base/text.hpp"

namespace sz::studio {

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
    canvas_.begin(display_->pixel_size());
    projector_.draw(canvas_, scene, look);
    audio_.hear(scene);

    gui_.begin(now);
    if (key_pressed(SDLK_F2)) {
        toggle_inspector();
    }
    if (inspector_) {
        audit_snapshots();
        inspector_->draw({scene, projector_.view().camera(), player_.state()}, nullptr);
    }
    draw_bar(scene);
    const bool escaped = key_pressed(SDLK_ESCAPE);
    gui_.end(canvas_.list());
    display_->present(canvas_.list());
    log_changes(scene);
    return quit || escaped ? std::optional{Result<>{}} : std::nullopt;
}

void Watcher::draw_bar(const Scene& scene) {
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
    playhead_.controls(length());
    if (free_) {
        move_free_camera();
        say(fmt::format("Drag to turn. {}{}{}{}, the wheel and a right drag fly it; {} and {} lower and raise it.",
                        label_of("W"), label_of("A"), label_of("S"), label_of("D"), label_of("Q"), label_of("E")),
            quiet_ink);
    }
    ImGui::End();
    ImGui::PopStyleVar();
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
    const auto* held = SDL_GetKeyboardState(nullptr);
    const auto axis = [&](SDL_Scancode less, SDL_Scancode more) { return held[more] - held[less]; };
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
