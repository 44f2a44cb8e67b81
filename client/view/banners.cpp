#include <fmt/core.h>

#include "client/view/instruments.hpp"
#include "common/content/placeholders.hpp"

namespace sz {
namespace {

constexpr float title_seconds = 3.6F;
constexpr float narrowest_column = 280;

/// Fades in at 0 and out by `length`.
float presence(float age, float length) {
    return ease(0, 0.3F, age) * ease(length, length - 0.5F, age);
}

float reading_seconds(std::string_view words) {
    return 3.5F + static_cast<float>(words.size()) * 0.05F;
}

/// At the top of `place`.
void draw_title(Painter& painter, const Box& place, std::string_view kicker, std::string_view title, Ink colour,
                float age) {
    const float shown = presence(age, title_seconds);
    if (shown <= 0) {
        return;
    }
    constexpr float spacing = 4;
    const float room = place.width;
    const float middle = place.centre().x;
    const float gaps = painter.text_width(title, 0, spacing);
    const float size =
        std::clamp(std::floor((room - gaps) / std::max(painter.text_width(title, 1), 1.0F)), 14.0F, 44.0F);
    painter.text(kicker, {middle, place.y}, {17, colour * shown, Align::centre, room, true, 6});
    const auto box =
        painter.text(title, {middle, place.y + 24}, {size, inks::white * shown, Align::centre, room, true, spacing});
    const float reach = (box.width / 2 + 50) * ease(0, 0.7F, age);
    for (const float side : {-1.0F, 1.0F}) {
        painter.streak(Shape::bolt, {{middle, box.bottom() + 7}, 7, as_light(colour) * shown},
                       {{middle + side * reach, box.bottom() + 7}, 3, inks::none});
    }
}

/// What is left of the targets of the boss's present phase.
float phase_health(const Moment& now, const Boss& boss, const BossPhase& phase) {
    float left = 0;
    float whole = 0;
    for (const auto& name : phase.targets) {
        if (const auto index = index_of(boss.parts, name)) {
            const auto weight = static_cast<float>(now.content[boss.parts[*index].value.enemy].health);
            const auto found = std::ranges::find(now.scene.hostiles, index, &HostileView::part);
            whole += weight;
            left += found == now.scene.hostiles.end() ? 0 : weight * found->health;
        }
    }
    return left / std::max(whole, 1.0F);
}

/// One length of bar for each phase, the first on the right.
void draw_boss_bar(Painter& painter, const Moment& now, const CockpitLayout& layout, const Boss& boss) {
    const float width = 440 * layout.squeeze;
    const auto colour = now.tint(inks::magenta);
    const auto name = painter.text(boss.title, {layout.middle, 8},
                                   {14 * now.options.text_scale, whitened(colour, 0.75F), Align::centre,
                                    layout.width - 420 * layout.squeeze, true, 1.5F});
    const int phases = static_cast<int>(boss.phases.size());
    const int phase = std::min(now.scene.run.boss_phase, phases - 1);
    const float pitch = width / static_cast<float>(phases);
    const float age = now.seconds_since(now.scene.run.boss_phase_since);
    const float filling = phase == 0 ? ease(0, 1.6F, age) * static_cast<float>(phases) : max_boss_phases;
    for (int i = 0; i < phases; ++i) {
        const int shown = phases - 1 - i;
        const float health = shown > phase ? 1 : shown < phase ? 0 : phase_health(now, boss, boss.phases[phase]);
        const Box box{layout.middle - width / 2 + static_cast<float>(i) * pitch + 2, name.bottom() + 4, pitch - 4, 7};
        painter.fill(box.grown(1.5F), inks::black * 0.6F);
        draw_meter(painter, box, std::min(health, filling - static_cast<float>(i)),
                   shown == phase ? colour : shaded(colour, 0.65F));
    }
}

/// Nothing, in a mode that is only one stage.
std::string sector_name(const Moment& now) {
    const auto& run = now.scene.run;
    const auto& mode = now.content[run.setup.mode];
    const auto place = std::ranges::find(mode.stages, run.stage) - mode.stages.begin();
    if (mode.loops) {
        return fmt::format("LEVEL {}", run.level + 1);
    }
    return mode.stages.size() > 1 && place < std::ssize(mode.stages) ? fmt::format("SECTOR {}", place + 1) : "";
}

struct Saying {
    std::string_view words;
    float age = std::numeric_limits<float>::infinity();
};

Saying latest_saying(const Moment& now) {
    Saying latest;
    const auto consider = [&](std::string_view words, Tick tick) {
        if (const float age = now.seconds_since(tick); !words.empty() && age >= 0 && age <= latest.age) {
            latest = {words, age};
        }
    };
    for (const auto& cue : now.scene.cues) {
        if (cue.stage != now.scene.run.stage) {
            continue;
        }
        const auto& step = now.content[cue.stage].steps[cue.step];
        consider(step.say, cue.tick);
        // An instruction stays up for as long as the stage waits for it to be followed.
        if (&cue == &now.scene.cues.back() && step.until && step.until != Goal::clear &&
            latest.words.data() == step.say.data() &&
            (step.lesson ? now.scene.run.lesson : latest.age < in_seconds(step.at_most))) {
            latest.age = std::min(latest.age, 1.0F);
        }
    }
    if (const auto* phase = now.boss_phase()) {
        consider(phase->say, now.scene.run.boss_phase_since);
    }
    return latest;
}

/// Draws lines on dark glass, from the top of a box down or from its bottom up, and gives where they end. They
/// shrink to fit it.
float draw_caption(Painter& painter, const Box& place, bool from_top, std::string_view words, float size, Ink colour) {
    const float room = place.width - 28;
    auto lines = painter.wrap(words, size, room);
    while (static_cast<float>(lines.size()) * line_height(size) > place.height && size > 12) {
        size -= 1;
        lines = painter.wrap(words, size, room);
    }
    float width = 0;
    for (const auto& line : lines) {
        width = std::max(width, painter.text_width(line, size));
    }
    const float height = static_cast<float>(lines.size()) * line_height(size);
    const Box plate{place.centre().x - width / 2 - 14, from_top ? place.y : place.bottom() - height - 10, width + 28,
                    height + 10};
    painter.fill(plate, inks::glass * (0.66F * colour.a));
    for (const float x : {plate.x, plate.right()}) {
        painter.line({x, plate.y}, {x, plate.bottom()}, inks::label * colour.a, 2);
    }
    painter.paragraph(words, {place.centre().x, plate.y + 4}, {size, colour, Align::centre, room});
    return plate.bottom();
}

}  // namespace

std::string with_controls(std::string words, const ControlNames& controls) {
    const std::array<std::string_view, control_placeholders.size()> names{controls.steer, controls.aim,  controls.fire,
                                                                          controls.lock,  controls.bomb, controls.roll};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto mark = control_placeholders[i];
        const auto name = names[i];
        for (auto at = words.find(mark); at != std::string::npos; at = words.find(mark, at + name.size())) {
            words.replace(at, mark.size(), name);
        }
    }
    return words;
}

void draw_banners(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions) {
    const auto& run = now.scene.run;
    if (run.phase != Phase::flying) {
        return;
    }
    const auto* boss = now.boss();
    const float size = 17 * now.options.text_scale;
    const auto column = [&](float top, float width) {
        width = std::min(width, std::max(layout.width - 2 * now.options.side_margin, narrowest_column));
        return Box{layout.middle - width / 2, top, width, 190};
    };

    // The stage speaks at the top, clear of the bomb's ring and of chat.
    auto title = column(112, std::min(layout.glass.width, 1000.0F));
    const auto saying = latest_saying(now);
    if (const float shown = presence(saying.age, reading_seconds(saying.words)); shown > 0) {
        const auto words = with_controls(std::string{saying.words}, now.options.controls);
        title.y = std::max(title.y, 8 + draw_caption(painter, column(54, std::min(layout.width * 0.66F, 860.0F)), true,
                                                     words, size, inks::white * shown));
    }
    if (boss == nullptr) {
        draw_title(painter, title, sector_name(now), now.content[run.stage].title, now.tint(inks::cyan),
                   now.seconds_since(run.since));
    } else {
        draw_boss_bar(painter, now, layout, *boss);
        if (run.boss_phase == 0) {
            draw_title(painter, title, "WARNING", boss->title, now.tint(inks::magenta),
                       now.seconds_since(run.boss_phase_since));
        }
    }

    const auto low = column(354, std::clamp(layout.width - 520, narrowest_column, 680.0F));
    if (now.own != nullptr && now.own->ship.down()) {
        const int rescue = now.own->ship.rescue;
        draw_caption(painter, low, false, rescue > 0 ? fmt::format("RESCUE {}%", rescue) : "SHIP DOWN", size,
                     now.tint(rescue > 0 ? inks::green : inks::red));
    } else if (reactions.notice_seconds > 0) {
        draw_caption(painter, low, false, reactions.notice, size,
                     reactions.notice_colour * saturate(reactions.notice_seconds * 2));
    }
}

}  // namespace sz
