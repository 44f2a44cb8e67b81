#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

constexpr std::array pick_actions{Action::pick_1, Action::pick_2, Action::pick_3};
static_assert(pick_actions.size() == offer_size);

struct Emblem {
    std::string_view strokes;
    Ink colour;
};

/// In the order of `Stat`, on a grid eight across.
constexpr std::array<Emblem, stat_count> stat_emblems{{
    {"50154538734350", inks::yellow},
    {"134073 154275 174477", inks::yellow},
    {"4048 1276 1672 314251 374657", inks::cyan},
    {"40717448141140 4245", inks::cyan},
    {"114417 417447 0224 0626", inks::green},
    {"20426065482520 2363", inks::orange},
    {"405384554835043340 1122 7162 1726 7766", inks::orange},
    {"131131 517173 757757 371715 4354453443", inks::pink},
    {"7351311315375775 537371", inks::green},
}};

void draw_emblem(Painter& painter, glm::vec2 centre, float radius, Stat stat) {
    const auto& emblem = stat_emblems[static_cast<std::size_t>(stat)];
    painter.glow(centre, glm::vec2{radius * 1.9F}, emblem.colour * 0.25F);
    draw_strokes(painter, emblem.strokes, emblem.colour, radius / 16,
                 [&](glm::vec2 grid) { return centre + (grid - 4.0F) * (radius / 4); });
}

void offer_card(Context& context, const Box& box, std::size_t index, UpgradeRef ref) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto& upgrade = room.content[ref];
    // On a gamepad the same buttons move the focus here.
    const bool by_key = context.input.device != Device::gamepad;
    if (ui.plate(box, room.content.name(ref)) || (by_key && context.input.pressed[pick_actions[index]])) {
        context.send(Pick{ref});
    }
    auto area = inset(box, 20, 18);
    draw_emblem(ui.painter, cut_top(area, 150).centre(), 54, upgrade.stat);
    ui.label(cut_top(area, 38), upgrade.title, {.size = 26, .align = Align::centre});
    if (const auto key = cut_bottom(area, 30); by_key) {
        ui.label(key, key_for(context, pick_actions[index]),
                 {.size = 22, .colour = inks::yellow, .align = Align::centre});
    }
    if (const int boost = room.ship()->boosts[static_cast<std::size_t>(upgrade.stat)]; boost > 0) {
        ui.label(cut_bottom(area, 22), fmt::format("You have +{}% already", boost),
                 {.size = 14, .colour = inks::label, .align = Align::centre});
    }
    ui.prose(area, upgrade.text, {.size = 18, .colour = inks::pale, .align = Align::centre});
}

void run_upgrades(Context& context) {
    const auto& room = *context.room;
    const auto& ship = *room.ship();
    auto area = context.ui.page("Choose an upgrade", fmt::format("{} s", room.seconds_until(ship.offer_ends)));
    draw_sector_cleared(context, cut_top(area, 64, 28));
    const auto cards = cut_top(area, 390);
    for (std::size_t i = 0; i < ship.offer.size(); ++i) {
        if (ship.offer[i]) {
            offer_card(context, column(cards, i, ship.offer.size(), 20), i, *ship.offer[i]);
        }
    }
    if (context.ui.take(MenuKey::back) || context.input.pressed[Action::pause]) {
        context.open(pause_screen());
    }
}

}  // namespace

void offer_in_flight(Context& context, Box box) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto& ship = *room.ship();
    const auto heading = cut_top(box, 24, 4);
    ui.painter.fill(heading, inks::glass * 0.7F);
    ui.label(inset(heading, 10), fmt::format("Choose an upgrade: {} s", room.seconds_until(ship.offer_ends)),
             {.size = 15, .colour = inks::yellow});
    for (std::size_t i = 0; i < ship.offer.size() && ship.offer[i]; ++i) {
        const auto& upgrade = room.content[*ship.offer[i]];
        const auto card = cut_top(box, 66, 5);
        // The left button fires, and a burst that strays across a card must not pick it.
        const bool pointed = context.input.device == Device::mouse && card.holds(context.input.pointer);
        if (context.input.pressed[pick_actions[i]] || (pointed && context.input.control == "Mouse Right")) {
            context.send(Pick{*ship.offer[i]});
            ui.sound = MenuSound::choose;
        }
        ui.painter.panel(card, inks::cyan, 0.8F);
        auto area = inset(card, 10, 4);
        draw_emblem(ui.painter, cut_left(area, 36).centre(), 15, upgrade.stat);
        auto top = cut_top(area, 22, 0);
        ui.label(cut_right(top, 70, 2), pointed ? "Right-click" : key_for(context, pick_actions[i]),
                 {.size = 15, .colour = inks::yellow, .align = Align::right});
        ui.label(top, upgrade.title, {.size = 15});
        ui.prose(area, upgrade.text, {.size = 12, .colour = inks::pale});
    }
}

Screen upgrades_screen() {
    return {"Upgrades", run_upgrades};
}

}  // namespace sz
