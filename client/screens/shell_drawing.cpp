#include "client/screens/parts.hpp"
#include "client/screens/shell.hpp"

namespace sz {
namespace {

std::string_view usual_hint(Device device) {
    return std::array{"Arrows  move      Enter  choose      Esc  back", "",
                      "D-pad  move      A  choose      B  back"}[static_cast<std::size_t>(device)];
}

/// In the cockpit's top left corner, which is clear of the boss's bar and of all that a pilot aims with.
void draw_cockpit_warning(Ui& ui, std::string_view warning) {
    const TextStyle style{.size = 14, .colour = inks::yellow};
    const float widest = std::min(ui.painter.size().x * 0.3F, 400.0F);
    const float width = ui.painter.text_width(warning, style.size * ui.text_scale()) + 26;
    const float height = width > widest ? 48 : line_height(style.size * ui.text_scale()) + 7;
    const Box box{8, 4, std::min(width, widest), height};
    ui.painter.panel(box, inks::yellow);
    ui.prose(inset(box, 12, 3), warning, style);
}

/// The one line that every screen leaves free: under a menu, or above the dashboard.
Box status_line(const Ui& ui, bool in_cockpit) {
    return narrowed(inset({0, in_cockpit ? cockpit_line_top : 676, ui.painter.size().x, 32}, 24), 912);
}

void draw_status(Ui& ui, bool in_cockpit, std::string_view warning) {
    const auto line = status_line(ui, in_cockpit);
    if (!warning.empty() && !in_cockpit) {
        const float width = ui.painter.text_width(warning, 17 * ui.text_scale()) + 48;
        ui.painter.panel(narrowed(line, width), inks::yellow);
        ui.label(inset(line, 16, 2), warning, {.size = 17, .colour = inks::yellow, .align = Align::centre});
        return;
    }
    if (!warning.empty()) {
        draw_cockpit_warning(ui, warning);
    }
    ui.label(line, ui.hint, {.size = 15, .colour = inks::pale, .align = Align::centre, .shadow = true});
}

}  // namespace

void Shell::draw_world(Canvas& canvas, const Input& input, const std::optional<RoomView>& room, Quality automatic) {
    auto* shown = visit_ && visit_->scene() != nullptr ? visit_.get() : attract_.get();
    Painter painter{canvas};
    const Ink night = ink(0x07031a);
    if (shown == nullptr || shown->scene() == nullptr) {
        painter.fill(painter.frame(), night);
        world_since_ = now_;
        return;
    }
    const auto hands = input.device == Device::gamepad ? Device::gamepad
                       : piloting_.aims_by_mouse()     ? Device::mouse
                                                       : Device::keyboard;
    const auto saved = profile_->settings.picture.quality;
    const auto choice = saved == at_start_.picture.quality ? options_.quality.value_or(saved) : saved;
    auto look = view_options(profile_->settings, hands);
    look.quality =
        std::array{automatic, Quality::low, Quality::medium, Quality::high}[static_cast<std::size_t>(choice)];
    look.instruments = top().in_cockpit;
    look.side_margin = room ? side_panels_margin(painter.frame(), profile_->settings, *room) : 0;
    shown->view().draw(canvas, *shown->scene(), look);
    if (const float veil = ease(0.5F, 0, static_cast<float>(Seconds{now_ - world_since_}.count())); veil > 0) {
        painter.fill(painter.frame(), night * veil);
    }
}

std::string Shell::warning() const {
    const auto* client = visit_ ? visit_->client() : nullptr;
    if (client != nullptr && client->session().status() == Status::resuming) {
        return "Reconnecting\u2026 Your seat is being held.";
    }
    if (now_ < toast_until_) {
        return toast_;
    }
    // The game's own server is on this computer, so there is no link to blame.
    const bool slow = client != nullptr && visit_->destination().purpose == Purpose::guest && client->link_is_slow();
    return slow ? "Slow link: the server is sending you fewer updates." : "";
}

void Shell::run_screen(Canvas& canvas, const Input& input, const std::optional<RoomView>& room, Outcome& outcome) {
    auto& screen = top();
    auto& picture = profile_->settings.picture;
    const bool deaf = now_ < deaf_until_;
    auto heard = deaf ? Input{.device = input.device} : input;
    if (options_.autopilot || options_.unattended) {
        heard.lost_focus = false;  // Nobody is there to be called away.
    }
    const auto name = pilot_name();
    Ui ui{canvas, heard, screen.focus, static_cast<float>(picture.text_size) / 100,
          Seconds{now_.time_since_epoch()}.count()};
    Context context{ui,
                    heard,
                    now_,
                    *profile_,
                    *content_->content,
                    *services_,
                    name,
                    room ? &*room : nullptr,
                    screen.in_cockpit,
                    continuable_ ? std::span{*continuable_} : std::span<ContinuableRun>{}};

    // A press that has just been given a new meaning is not yet meant that way.
    const auto keys = profile_->settings.keys;
    screen.run(context);
    ui.finish();
    if (keys == profile_->settings.keys) {
        picture.full_screen = picture.full_screen != input.pressed[Action::full_screen];
        picture.network_overlay = picture.network_overlay != input.pressed[Action::network];
    }
    if (input.gamepad_came || input.gamepad_left) {
        toast(input.gamepad_came ? "Gamepad connected" : "Gamepad disconnected");
    }
    if (ui.hint.empty() && !screen.in_cockpit) {
        ui.hint = usual_hint(input.device);
    }
    draw_status(ui, screen.in_cockpit, warning());

    outcome.screen = screen.name;
    // On the screen's keyboard the focus would spell out a password.
    outcome.focus = context.requests.attention == Attention::typing ? "" : screen.focus.target.id;
    outcome.deaf = deaf;
    outcome.attention = context.requests.attention;
    outcome.caret = context.requests.caret;
    if (ui.sound) {
        outcome.sounds.push_back(*ui.sound);
    }
    grant(std::move(context.requests), outcome);
}

}  // namespace sz
