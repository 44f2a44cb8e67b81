#include "client/view/reactions.hpp"

#include "client/view/fleeting.hpp"

namespace sz {
namespace {

constexpr std::size_t max_pop_ups = 10;
constexpr std::size_t max_impacts = 6;

/// How hard a happening shakes the cockpit. `own` says that it happened to the viewer's ship.
float jolt_of(const Happening& happening, bool own) {
    using enum Happening::Kind;
    // clang-format off
    switch (happening.kind) {
        case fired_bomb: case fired_missile: case orb_returned: case drained: return own ? 0.3F : 0;
        case struck: return own ? 0.55F + static_cast<float>(happening.amount) / 50 : 0;
        case downed: return own ? 1 : 0;
        case breach: return 0.35F;
        case orb_scored: return 0.5F;
        case nova: return 0.7F;
        case boss_phase: return 0.8F;
        case boss_arrived: return 0.9F;
        case run_lost: return 1;
        default: return 0;
    }
    // clang-format on
}

/// The light that a happening throws over the whole world, if any.
Ink flash_of(const Moment& now, const Happening& happening, bool own) {
    using enum Happening::Kind;
    constexpr Ink ice = ink(0xb0e0ff);
    // clang-format off
    switch (happening.kind) {
        case picked_up: return own && happening.enemy ? now.tint(now.content[*happening.enemy].model.colour) * 0.14F
                                                      : inks::none;
        case downed: return own ? now.tint(inks::red) * 0.3F : inks::none;
        case nova: return ice * 0.55F;
        case boss_phase: return now.tint(inks::magenta) * 0.22F;
        case stage_cleared: return ice * 0.35F;
        case run_lost: return now.tint(inks::red) * 0.45F;
        default: return inks::none;
    }
    // clang-format on
}

/// The marks on the reticle and the glass, for what happened to the viewer's own ship.
void mark_cockpit(Reactions& reactions, const Happening& happening) {
    using enum Happening::Kind;
    switch (happening.kind) {
        case fired_bolt:
            reactions.recoil = 1;
            break;
        case locked:
            reactions.lock_mark = 1;
            break;
        case hit:
        case crossfire:
            reactions.hit_mark = 1;
            break;
        case drained:
            reactions.hurt = std::max(reactions.hurt, 0.6F);
            break;
        case struck:
            reactions.hurt = 1;
            [[fallthrough]];
        case deflected: {
            const glm::vec2 side{happening.from.x, 0.01F - happening.from.y};
            push_bounded(reactions.impacts, {direction_of(side), happening.kind == deflected}, max_impacts);
            break;
        }
        default:
            break;
    }
}

void announce(Reactions& reactions, const Moment& now, const Happening& happening, bool own) {
    using enum Happening::Kind;
    const auto notice = [&](std::string words, Ink colour) {
        reactions.notice = std::move(words);
        reactions.notice_colour = colour;
        reactions.notice_seconds = 2.5F;
    };
    const auto name = [&] {
        return happening.seat && now.scene.ships[*happening.seat] ? now.scene.ships[*happening.seat]->name : "A pilot";
    };
    if (happening.kind == downed && !own) {
        notice(name() + " is down: fly close to rescue", now.tint(inks::orange));
    } else if (happening.kind == rescued) {
        notice(name() + " is flying again", now.tint(inks::cyan));
    } else if (happening.kind == picked_up && own && happening.enemy) {
        const auto& cell = now.content[*happening.enemy];
        notice(cell.title, whitened(now.tint(cell.model.colour), 0.3F));
    }
}

}  // namespace

void Reactions::fade(float step) {
    const auto run_down = [&](float& value, float seconds) { value = std::max(value - step / seconds, 0.0F); };
    run_down(shake, 0.55F);
    run_down(recoil, 0.35F);
    run_down(hit_mark, 0.35F);
    run_down(kill_mark, 0.4F);
    run_down(lock_mark, 0.3F);
    run_down(hurt, 0.8F);
    run_down(breach, 1.2F);
    run_down(notice_seconds, 1);
    flash *= std::exp(-5 * step);
    grow_older(impacts, step, Impact::life);
    grow_older(pop_ups, step, PopUp::life);
}

void Reactions::react(const Moment& now, const Happening& happening, FlashLimit& limit) {
    const bool own = now.is_own(happening.seat);
    jolt(jolt_of(happening, own));
    announce(*this, now, happening, own);
    if (own) {
        mark_cockpit(*this, happening);
    }
    if (happening.kind == Happening::Kind::breach) {
        breach = 1;
    }
    if (happening.kind == Happening::Kind::rolled && own && now.options.roll) {
        std::ignore = limit.allows_whole_screen();  // A spinning world is flash enough, so it takes the turn of one.
    }
    const auto light = as_light(flash_of(now, happening, own));
    if (light != inks::none && now.options.flashes && limit.allows_whole_screen()) {
        flash = glm::max(flash, light * (1 - 0.6F * now.detail.crowding));  // A crowd has flashes of its own.
    }
}

void Reactions::mark_kill(const Moment& now, const KillView& kill) {
    kill_mark = 1;
    jolt(0.22F);
    if (kill.points > 0) {
        const float above = std::min(now.content[kill.enemy].model.size.as_float(), 42.0F);
        push_bounded(pop_ups,
                     {fmt::format("+{}", kill.points), kill.position + glm::vec3{0, above, 0}, now.tint(inks::yellow)},
                     max_pop_ups);
    }
}

}  // namespace sz
