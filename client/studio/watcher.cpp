#include "client/studio/watcher.hpp"

#include <spdlog/spdlog.h>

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
    const auto scene = free_ ? seen_from(**shown, eye_) : **shown;
    auto look = look_;
    look.instruments = !free_;
    // The overlays are drawn for a camera that neither shakes nor spins.
    look.shake = look.shake && !free_ && !inspector_;
    look.roll = look.roll && !free_ && !inspector_;
    canvas_.begin(display_->pixel_size());
    projector_.draw(canvas_, scene, look);
    audio_.hear(scene);

    gui_.begin(now);
    if (key_pressed(SDLK_F2)) {
        inspector_ = inspector_ ? std::nullopt : std::optional{Inspector{}};
    }
    if (inspector_) {
        audit_snapshots();
        inspector_->draw({scene, projector_.view(), player_.state(), nullptr, free_ ? eye_.z : 0}, nullptr);
    }
    draw_bar(**shown);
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
        inspector_ = inspector_ ? std::nullopt : std::optional{Inspector{}};
    }
    ImGui::SameLine();
    playhead_.controls(length());
    if (free_) {
        move_free_camera();
        say("Drag, or hold W, A, S and D, to move the camera. The wheel, Q and E take it in and out.", quiet_ink);
    }
    ImGui::End();
    ImGui::PopStyleVar();
}

void Watcher::choose_camera(const Scene& scene) {
    const auto label_of = [&](Seat seat) {
        return fmt::format("{}  {}", to_raw(seat) + 1,
                           scene.ships[seat] ? clean_text(scene.ships[seat]->name, 60) : "");
    };
    ImGui::SetNextItemWidth(170);
    const bool open = ImGui::BeginCombo("##camera", free_ || !seat_ ? "Free camera" : label_of(*seat_).c_str(),
                                        ImGuiComboFlags_HeightLarge);
    for (const auto seat : all_seats) {
        if (!scene.ships[seat]) {
            continue;
        }
        if (!seat_ || !scene.ships[*seat_]) {
            seat_ = seat;
        }
        if ((open && ImGui::Selectable(label_of(seat).c_str(), !free_ && seat == seat_)) ||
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
    const auto axis = [](SDL_Keycode less, SDL_Keycode more) {
        return (ImGui::IsKeyDown(key_index(more)) ? 1.0F : 0) - (ImGui::IsKeyDown(key_index(less)) ? 1.0F : 0);
    };
    eye_ += glm::vec3{axis(SDLK_a, SDLK_d), axis(SDLK_s, SDLK_w), 2 * axis(SDLK_q, SDLK_e)} * (220 * io.DeltaTime);
    if (!io.WantCaptureMouse) {
        eye_ += glm::vec3{
            ImGui::IsMouseDragging(ImGuiMouseButton_Left) ? vec(io.MouseDelta) * glm::vec2{-0.6F, 0.6F} : glm::vec2{},
            40 * io.MouseWheel};
    }
    eye_ = glm::clamp(eye_, {-900, 12, -900}, {900, 600, 1500});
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
