#include <fmt/core.h>

#include "client/view/instruments.hpp"

namespace sz {
namespace {

constexpr float dashboard_row = 21;
constexpr float radar_range = 1250;

class Dashboard {
public:
    Dashboard(Painter& painter, const Moment& now, const CockpitLayout& layout)
        : painter_{painter},
          now_{now},
          layout_{layout},
          rules_{now.content.rules},
          text_size_{std::min(13 * now.options.text_scale, 16.0F)} {}

    void crew() {
        std::vector<Seat> seats;
        std::ranges::copy_if(all_seats, std::back_inserter(seats),
                             [&](Seat seat) { return now_.scene.ships[seat].has_value(); });
        std::ranges::sort(seats, {}, [&](Seat seat) { return std::pair{!now_.is_own(seat), seat}; });
        const auto& panel = layout_.crew;
        const float width = seats.size() > 4 ? panel.width / 2 - 5 : panel.width;
        for (std::size_t i = 0; i < seats.size(); ++i) {
            crew_row(seats[i], {i < 4 ? panel.x : panel.right() - width,
                                panel.y + 24 + static_cast<float>(i % 4) * dashboard_row, width, dashboard_row});
        }
        if (seats.size() < 4 && !now_.content[now_.scene.run.stage].repeats) {
            const Box row{panel.x, panel.y + 24 + 3 * dashboard_row, width, dashboard_row};
            const auto bar = bar_in(row);
            words("SECTOR", {row.x, row.y}, inks::label, Align::left, bar.x - row.x - 5);
            draw_meter(painter_, {bar.x, bar.y + 2, bar.width, 4}, share_of(now_.scene.run.progress, 100), inks::label);
        }
        const auto label = words("SPARES", {panel.x, panel.y}, inks::label, Align::left, panel.width * 0.25F);
        const int spares = now_.scene.run.spare_ships;
        const int icons = spares <= 4 ? spares : 1;
        for (int i = 0; i < icons; ++i) {
            draw_arrow(painter_, {label.right() + 14 + static_cast<float>(i) * 15, label.centre().y + 1}, {0, -1}, 6.5F,
                       now_.tint(inks::cyan));
        }
        if (icons != spares || spares == 0) {
            words(std::to_string(spares), {label.right() + (spares == 0 ? 9.0F : 25.0F), label.y}, inks::white,
                  Align::left, 40);
        }
    }

    void carrier(float alarm) {
        const auto& run = now_.scene.run;
        const auto& box = layout_.hull;
        const float share = share_of(run.hull, run.max_hull);
        const auto colour = glm::mix(now_.tint(share < 0.3F   ? inks::red
                                               : share < 0.6F ? inks::yellow
                                                              : inks::cyan),
                                     now_.tint(inks::red), saturate(alarm * 2));
        const float size = std::min(text_size_, 14.0F);
        words("CARRIER", {box.x + 6, box.y - 1}, glm::mix(inks::label, colour, saturate(alarm * 2)), Align::left,
              box.width * 0.55F, size);
        words(fmt::format("{:.0f}%", std::ceil(share * 100)), {box.right() - 6, box.y - 1}, colour, Align::right,
              box.width * 0.3F, size);
        draw_meter(painter_, {box.x + 6, box.y + 18, box.width - 12, 6}, share, colour);
    }

    void radar() {
        const auto& face = layout_.radar;
        const glm::vec2 radii{face.width / 2 - 10, face.height / 2 - 7};
        const auto blip = [&](glm::vec3 place) {
            const glm::vec2 offset{(place.x - now_.camera.eye.x) / 480,
                                   0.8F - 1.75F * std::sqrt(saturate(place.z / radar_range))};
            return face.centre() + offset / std::max(1.0F, glm::length(offset)) * radii;
        };
        const auto sweep = heading(now_.time * 1.8F) * radii;
        painter_.streak(Shape::glow, {face.centre(), 2, as_light(inks::label) * 0.6F},
                        {face.centre() + sweep, 8, as_light(inks::label) * 0.3F});
        for (const auto& hostile : now_.scene.hostiles) {
            const auto& enemy = now_.content[hostile.kind];
            const auto colour = now_.tint(hostile.threat ? inks::red : ink(enemy.model.colour.raw));
            const auto at = blip(hostile.position);
            if (enemy.is_pickup()) {
                painter_.sprite(Shape::star, at, {12, 12}, inks::white);
            } else if (enemy.tags.any_of(rules_.bomb.hits)) {
                painter_.fill({at.x - 4, at.y - 1.5F, 8, 3}, colour);
            } else {
                painter_.sprite(Shape::bolt, at, glm::vec2{hostile.part ? 9.0F : 6.0F}, colour);
            }
        }
        for (const auto seat : all_seats) {
            if (const auto& ship = now_.scene.ships[seat]) {
                const bool own = now_.is_own(seat);
                draw_arrow(painter_, blip({ship->position, 0}), {0, -1}, own ? 6 : 4.5F,
                           own ? inks::white : now_.tint(seat));
            }
        }
    }

    void dials(const Ship& ship) {
        const float shield = share_of(ship.shield, max_shield(ship, rules_));
        dial(layout_.shield, "SHIELD", ship.shield, shield,
             shield < 0.3F ? now_.tint(inks::red) * (0.7F + 0.3F * now_.throb(1.5F)) : now_.tint(inks::cyan));
        const float heat = now_.heat();
        dial(layout_.heat, "HEAT", static_cast<int>(heat * 100), heat,
             now_.tint(heat > 0.85F ? inks::red : inks::orange));
    }

    void stores(const Ship& ship) {
        const auto& panel = layout_.stores;
        const float label_width = std::min(text_size_ * 5.3F, panel.width * 0.25F);
        const auto row = [&](int index, std::string_view label) {
            const float y = panel.y + 29 + static_cast<float>(index) * 27;
            words(label, {panel.x, y}, inks::label, Align::left, label_width - 6);
            return Box{panel.x + label_width, y + line_height(text_size_) / 2 - 9,
                       std::min(panel.width * 0.53F - label_width, 110.0F), 18};
        };
        const float restocked = 1 + now_.seconds_since(ship.bomb_restock) / in_seconds(rules_.bomb.restock);
        pips(row(0, "BOMBS"), std::max(max_bombs(ship, rules_), ship.bombs),
             static_cast<float>(ship.bombs) + 0.5F * glm::fract(saturate(restocked)), now_.tint(inks::orange), 1);
        const int capacity = lock_capacity(ship, rules_);
        const float loaded = readiness(ship.lock_ready, rules_.missile.reload);
        const auto missiles = row(1, "MISSILES");
        pips(missiles, capacity, static_cast<float>(capacity) * loaded,
             now_.tint(inks::cyan) * (loaded < 1 ? 0.45F : 1), -1);
        const float roll =
            readiness(roll_ready(ship, rules_), rules_.ship.roll + ship.hastened(Stat::roll, rules_.ship.roll_reload));
        const auto bar = row(2, "ROLL");
        draw_meter(painter_, {bar.x, bar.y + 5, std::min(bar.width, 76.0F), 8}, roll,
                   roll < 1 ? shaded(inks::label, 0.6F) : now_.tint(inks::cyan));
    }

    void score() {
        const auto& panel = layout_.stores;
        const auto& run = now_.scene.run;
        const float room = panel.width * 0.45F;
        const int times = run.multiplier.at(now_.scene.tick);
        const auto colour = times > 1 ? now_.tint(inks::yellow) : shaded(inks::label, 0.7F);
        words("SQUAD SCORE", {panel.right(), panel.y + 2}, inks::label, Align::right, room);
        words(with_commas(run.score), {panel.right(), panel.y + 23}, inks::white, Align::right, room, 28);
        const auto factor =
            words(fmt::format("x{}", times), {panel.right(), panel.y + 63}, colour, Align::right, room * 0.45F, 27);
        words("CHAIN", {factor.x - 9, factor.bottom() - line_height(text_size_) - 3}, colour, Align::right,
              room * 0.5F - 9);
        draw_meter(painter_, {panel.right() - room * 0.75F, panel.bottom() - 7, room * 0.75F, 3},
                   times == rules_.crew.chain_limit
                       ? 1
                       : share_of(run.chain - (times - 1) * rules_.crew.chain_step, rules_.crew.chain_step),
                   colour);
    }

    /// They stand on the glass, above the right of the dashboard.
    void power_ups(const Ship& ship) {
        float y = 500;
        for (const auto& [name, until] : {std::pair{"RAPID", ship.rapid_until}, {"SPREAD", ship.spread_until}}) {
            if (const float left = -now_.seconds_since(until); left > 0) {
                const Box chip{layout_.width - 140 * layout_.squeeze - 122, y, 122, 30};
                painter_.panel(chip, now_.tint(inks::yellow), 0.7F);
                words(name, {chip.x + 10, y + 3}, now_.tint(inks::yellow), Align::left, 70);
                words(fmt::format("{:.0f}", std::ceil(left)), {chip.right() - 10, y + 3}, inks::white, Align::right,
                      28);
                draw_meter(painter_, {chip.x + 10, y + 23, chip.width - 20, 3}, left / 12, now_.tint(inks::yellow));
                y -= 36;
            }
        }
    }

private:
    [[nodiscard]] float readiness(Tick ready, Ticks wait) const {
        return saturate(1 + now_.seconds_since(ready) / in_seconds(wait));
    }

    /// The instruments' own words are never cut short: they shrink to fit.
    Box words(std::string_view text, glm::vec2 at, Ink colour, Align align, float room, float size = 0) {
        size = size > 0 ? size : text_size_;
        const float fitted = std::min(size, std::floor(std::max(room, 1.0F) / painter_.text_width(text, 1)));
        return painter_.text(text, {at.x, at.y + (size - fitted) * 0.7F}, {fitted, colour, align});
    }

    /// What is left of a row of the crew list after the name.
    [[nodiscard]] Box bar_in(const Box& row) const {
        const float name_width = std::min(row.width * 0.54F, text_size_ * 9);
        return {row.x + name_width, row.y + line_height(text_size_) / 2 - 4, row.width - name_width, 9};
    }

    void crew_row(Seat seat, const Box& row) {
        const auto& pilot = *now_.scene.ships[seat];
        const auto colour = pilot.ship.down()   ? now_.tint(inks::red)
                            : now_.is_own(seat) ? inks::white
                                                : now_.tint(seat);
        const auto bar = bar_in(row);
        painter_.text(
            now_.is_own(seat) && !now_.scene.spectating ? "YOU" : pilot.name, {row.x, row.y},
            {.size = text_size_, .colour = colour * (pilot.away ? 0.55F : 1), .max_width = bar.x - row.x - 5});
        if (pilot.away) {
            words("AWAY", {bar.x, row.y}, shaded(inks::white, 0.6F), Align::left, bar.width);
        } else if (pilot.ship.down() && pilot.ship.rescue > 0) {
            draw_meter(painter_, bar, share_of(pilot.ship.rescue, 100), now_.tint(inks::green));
        } else if (pilot.ship.down()) {
            words(bar.width > 170 && !now_.is_own(seat) ? "DOWN - FLY CLOSE" : "DOWN", {bar.x, row.y}, colour,
                  Align::left, bar.width);
        } else {
            const int cells = std::clamp(static_cast<int>(bar.width / 10), 1, 20);
            const float pitch = bar.width / static_cast<float>(cells);
            const float lit = share_of(pilot.ship.shield, max_shield(pilot.ship, rules_)) * static_cast<float>(cells);
            for (int i = 0; i < cells; ++i) {
                painter_.fill(
                    {std::round(bar.x + static_cast<float>(i) * pitch), bar.y, std::floor(pitch - 2.5F), bar.height},
                    static_cast<float>(i) < lit ? shaded(colour, 0.88F) : inks::dim);
            }
        }
    }

    void dial(const Box& box, std::string_view label, int value, float share, Ink colour) {
        constexpr float start = 0.76F * half_turn;
        constexpr float sweep = 1.48F * half_turn;
        const glm::vec2 centre{box.centre().x, box.y + 43};
        const glm::vec2 radii{box.width * 0.37F};
        painter_.arc(centre, radii, start, start + sweep, inks::dim, 5);
        if (share > 0) {
            painter_.neon_arc(centre, radii, start, start + sweep * share, colour, 3.2F);
        }
        words(std::to_string(value), centre - glm::vec2{0, 15}, inks::white, Align::centre, radii.x * 1.5F, 24);
        words(label, {centre.x, box.bottom() - 5 - line_height(text_size_)}, inks::label, Align::centre, box.width - 8);
    }

    /// A row of shells that point down (1) or up (-1), of which `filled` are lit.
    void pips(const Box& box, int count, float filled, Ink colour, float way) {
        const float pitch = std::min(20.0F, box.width / static_cast<float>(std::max(count, 1)));
        const float half = pitch * (way > 0 ? 0.3F : 0.2F);
        for (int i = 0; i < count; ++i) {
            const glm::vec2 at{box.x + pitch * (static_cast<float>(i) + 0.3F), box.centre().y};
            const auto shell = glm::mix(inks::dim, colour, saturate(filled - static_cast<float>(i)));
            painter_.polygon(
                std::array{at + glm::vec2{-half, -10 * way}, at + glm::vec2{half, -10 * way},
                           at + glm::vec2{half, 3 * way}, at + glm::vec2{0, 11 * way}, at + glm::vec2{-half, 3 * way}},
                shell, shaded(shell, 0.65F));
        }
    }

    Painter& painter_;
    const Moment& now_;
    const CockpitLayout& layout_;
    const Rules& rules_;
    float text_size_;
};

}  // namespace

void draw_dashboard(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions) {
    Dashboard dashboard{painter, now, layout};
    dashboard.crew();
    dashboard.carrier(reactions.breach);
    dashboard.radar();
    dashboard.score();
    if (now.own != nullptr) {
        dashboard.dials(now.own->ship);
        dashboard.stores(now.own->ship);
        dashboard.power_ups(now.own->ship);
    }
}

}  // namespace sz
