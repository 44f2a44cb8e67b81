#include "client/screens/parts.hpp"

#include "client/platform/clipboard.hpp"
#include "client/platform/control_names.hpp"
#include "client/screens/screens.hpp"
#include "client/view/palette.hpp"

namespace sz {

std::string capitalised(std::string_view text) {
    std::string result{text};
    if (!result.empty()) {
        result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    }
    return result;
}

Palette palette_of(const Settings& settings) {
    static_assert(names_of(Vision{}) == names_of(Palette{}));
    return static_cast<Palette>(settings.picture.palette);
}

Ink member_ink(const Context& context, const RosterEntry& member) {
    return member.seat ? seat_ink(*member.seat, palette_of(context.settings())) : inks::pale;
}

std::string key_for(const Context& context, Action action) {
    return label_of(context.settings().keys[action], context.input.device);
}

ControlNames control_names(const Bindings& keys, Device device) {
    using enum Action;
    const auto name = [&](Action action) { return label_of(keys[action], device); };
    const auto four_ways = [&](Action north, Action west, Action south, Action east) {
        if (const auto first = name(north); first.ends_with(" Up")) {
            return first.substr(0, first.rfind(' '));  // A stick or the directional pad.
        }
        const auto letters = name(north) + name(west) + name(south) + name(east);
        return clusters_of(letters).size() == 4
                   ? letters
                   : fmt::format("{}/{}/{}/{}", name(north), name(west), name(south), name(east));
    };
    return {.steer = four_ways(up, left, down, right),
            .aim = device == Device::gamepad ? four_ways(aim_up, aim_left, aim_down, aim_right) : "Mouse",
            .fire = name(fire),
            .lock = name(lock),
            .bomb = name(bomb),
            .roll = name(roll)};
}

ViewOptions view_options(const Settings& settings, Device device) {
    const auto& picture = settings.picture;
    return {.shake = picture.shake,
            .roll = picture.roll,
            .flashes = picture.flashes,
            .palette = palette_of(settings),
            .text_scale = static_cast<float>(picture.text_size) / 100,
            .controls = control_names(settings.keys, device)};
}

void draw_medal(Painter& painter, glm::vec2 centre, float radius, std::optional<Medal> medal) {
    if (!medal) {
        painter.circle(centre, radius, inks::faint * 0.5F, 1.2F);
        return;
    }
    const auto rank = static_cast<int>(*medal);
    const Ink metal = std::array{ink(0xe08a4c), ink(0xd0e0f4), ink(0xffd23c)}[rank];
    painter.glow(centre, glm::vec2{radius * 2.2F}, metal * 0.35F);
    painter.disc(centre, radius, shaded(metal, 0.22F));
    painter.neon_arc(centre, glm::vec2{radius}, 0, full_turn, metal, radius / 10);
    // One, two or three stripes, so that the colour is not the only sign.
    for (int stripe = 0; stripe <= rank; ++stripe) {
        const auto tip = centre + glm::vec2{0, radius * (0.17F * static_cast<float>(2 * stripe - rank) - 0.17F)};
        painter.path(std::array{tip + glm::vec2{-0.46F, 0.28F} * radius, tip, tip + glm::vec2{0.46F, 0.28F} * radius},
                     metal, radius / 7);
    }
}

void draw_sector_cleared(Context& context, Box box) {
    const auto& run = context.room->state.run;
    const auto text = run.medal ? fmt::format("{} medal", capitalised(name_of(*run.medal))) : "Sector cleared";
    const auto words =
        context.ui.label(inset(box, box.height), text, {.size = 26, .align = Align::centre, .shadow = true});
    if (run.medal) {
        draw_medal(context.ui.painter, {words.x - box.height * 0.65F, box.centre().y}, box.height * 0.42F, run.medal);
    }
}

void draw_chat(Context& context, Box box, Duration max_age) {
    auto& painter = context.ui.painter;
    const float size = 15 * context.ui.text_scale();
    const auto& lines = context.room->chat.lines();
    for (auto line = lines.rbegin(); line != lines.rend() && context.now - line->when < max_age; ++line) {
        // A person's words hang beside their name, so no line of theirs can start where a name or a notice does.
        const auto name = line->from ? painter.fit(line->name, size, box.width / 3) + ":" : "";
        const float indent = line->from ? painter.text_width(name, size) + size / 2 : 0;
        const auto rows = painter.wrap(line->text, size, box.width - indent).size();
        const float height = line_height(size) * static_cast<float>(rows);
        if (height > box.height && line != lines.rbegin()) {
            return;
        }
        auto place = cut_bottom(box, std::min(height + 0.1F, box.height), 2);
        const float width = std::min(place.width, indent + painter.text_width(line->text, size));
        painter.fill(inset({place.x, place.y, width, place.height}, -6, -1), inks::glass * 0.55F);
        const auto* sender = line->from ? context.room->roster.find(*line->from) : nullptr;
        painter.text(
            name, {place.x, place.y},
            {.size = size, .colour = sender != nullptr ? member_ink(context, *sender) : inks::faint, .shadow = true});
        cut_left(place, indent, 0);
        context.ui.prose(place, line->text,
                         {.size = 15, .colour = line->from ? inks::white : inks::yellow, .shadow = true});
    }
}

void paged_list(Context& context, Box area, std::size_t count, int& page,
                const std::function<void(const Box& row, std::size_t index)>& draw_row) {
    constexpr std::size_t page_size = 6;
    const auto pages = std::max<std::size_t>((count + page_size - 1) / page_size, 1);
    page = std::clamp(page - context.input.wheel, 0, static_cast<int>(pages) - 1);
    const auto pager = narrowed(cut_bottom(area, 36), 360);
    for (std::size_t i = page * page_size; i < std::min(count, (page + 1) * page_size); ++i) {
        draw_row(cut_top(area, 58), i);
    }
    if (pages > 1) {
        page = cycled(page, context.ui.stepper(pager, "Page", fmt::format("{} of {}", page + 1, pages)), pages);
    }
}

void name_entry(Context& context, const Box& box) {
    if (context.ui.entry(box, "Your name", context.pilot_name)) {
        context.open(
            prompt_screen({.title = "Your name",
                           .help = "Others see it from the next time you join. Leave it empty for a call sign.",
                           .text = context.settings().name,
                           .max_bytes = max_pilot_name_bytes,
                           .answer = [](Context& then, const std::string& name) {
                               then.settings().name = name;
                               return Result<>{};
                           }}));
    }
}

void ready_button(Context& context, const Box& box, std::string_view text) {
    const auto* own = context.room->roster.find(context.room->member);
    if (own == nullptr || !own->seat) {
        context.ui.button(box, "Watching", Emphasis::disabled);
    } else if (context.ui.button(box, own->ready ? "Waiting for the crew" : text,
                                 own->ready ? Emphasis::chosen : Emphasis::primary, "Ready")) {
        context.send(Ready{!own->ready});
    }
}

void leave_room(Context& context) {
    if (context.room->alone()) {
        context.requests.leave = true;
        return;
    }
    const bool hosts = context.room->purpose == Purpose::host;
    context.open(dialog_screen({.title = hosts ? "Stop hosting?" : "Leave the crew?",
                                .text = hosts ? "The game runs on this computer, so it stops for everyone. You can "
                                                "continue a run from the title screen."
                                              : "Your seat goes to whoever comes next. You keep the sector reached.",
                                .answers = {{"Leave", [](Context& then) { then.requests.leave = true; }}},
                                .dismissal = "Stay"}));
}

void copy_invite(Context& context) {
    context.requests.toast = copy_to_clipboard(context.room->invite.link)
                                 ? "The link is copied. Paste it to your friends."
                                 : "The desktop would not take the link.";
}

std::string countdown(const RoomView& room) {
    const auto& deadline = room.state.run.deadline;
    return deadline ? fmt::format("Take-off in {}", room.seconds_until(*deadline)) : "";
}

}  // namespace sz
