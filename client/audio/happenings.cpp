#include "client/audio/happenings.hpp"

namespace sz {

Hearing hearing_of(Happening::Kind kind) {
    using enum Happening::Kind;
    using enum Source;
    using enum Urgency;
    // clang-format off
    switch (kind) {
        case fired_bolt: return {"fired_bolt", ship, background, 0.3F};
        case fired_bomb: return {"fired_bomb", ship, world, 0.4F};
        case fired_missile: return {"fired_missile", ship, world, 0.4F};
        case locked: return {"locked", everywhere, world, 0};
        case rolled: return {"rolled", ship, background, 0.3F};
        case hit: return {"hit", place, background, 0.3F};
        case crossfire: return {"crossfire", place, world, 0.4F};
        case blocked: return {"blocked", place, background, 0.25F};
        case destroyed: return {"destroyed", place, world, 0.6F};
        case bomb_landed: return {"bomb_landed", place, world, 0.7F};
        case arrived: return {"arrived", place, background};
        case hunting: return {"hunting", place, world, 0.4F};
        case charging: return {"charging", place, world};
        case shot: return {"shot", place, background};
        case healed: return {"healed", place, world};
        case struck: return {"struck", ship, world, 0.3F};
        case deflected: return {"deflected", ship, world, 0.3F};
        case drained: return {"drained", ship, world, 0.4F};
        case downed: return {"downed", ship, own, 0.6F};
        case rescued: return {"rescued", ship, own, 0.7F};
        case picked_up: return {"picked_up", ship, world, 0.4F};
        case nova: return {"nova", everywhere, own, 0.8F};
        case orb_returned: return {"orb_returned", place, own, 0.8F};
        case orb_scored: return {"orb_scored", everywhere, own};
        case breach: return {"breach", everywhere, own};
        case pinged: return {"pinged", place, own, 0.9F};
        case boss_arrived: return {"boss_arrived", everywhere, fanfare};
        case boss_phase: return {"boss_phase", everywhere, fanfare};
        case stage_began: return {"stage_began", everywhere, fanfare};
        case stage_cleared: return {"stage_cleared", everywhere, fanfare};
        case run_won: return {"run_won", everywhere, fanfare};
        case run_lost: return {"run_lost", everywhere, fanfare};
    }
    // clang-format on
    return {};
}

std::optional<SoundRef> own_sound(const Happening& happening, const Content& content) {
    using enum Happening::Kind;
    const auto kind = happening.kind;
    if (happening.enemy && (kind == arrived || kind == hunting || kind == destroyed)) {
        const auto& enemy = content[*happening.enemy];
        return kind == destroyed ? enemy.death : enemy.voice;
    }
    if (happening.weapon && (kind == charging || kind == shot)) {
        const auto& weapon = content[*happening.weapon];
        return kind == shot ? weapon.sound : weapon.charge;
    }
    return std::nullopt;
}

float semitones_for(const Happening& happening, const Run& run, const Content& content) {
    constexpr std::array<float, max_locks> pentatonic{0, 2, 4, 7, 9, 12, 14, 16};
    switch (happening.kind) {
        case Happening::Kind::locked:
            return pentatonic[std::clamp(happening.amount, 1, max_locks) - 1];
        case Happening::Kind::hit:
            return pentatonic[std::min(earned_multiplier(run, content.rules) / 2, max_locks - 1)];
        case Happening::Kind::orb_returned:
            return happening.seat ? 0 : -7;
        default:
            return 0;
    }
}

}  // namespace sz
