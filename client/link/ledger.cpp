#include "client/link/ledger.hpp"

#include <fmt/core.h>

#include "common/wire/compare.hpp"

namespace sz {
namespace {

/// A rammer that arrives a tick later than was shown is still the same hit.
constexpr Ticks tolerance{8};

bool same_target(const Event& a, const Event& b) {
    return std::holds_alternative<Hit>(a) && std::holds_alternative<Hit>(b) &&
           std::get<Hit>(a).target == std::get<Hit>(b).target;
}

bool same_outcome(const Event& a, const Event& b) {
    if (same_target(a, b)) {
        const auto& ours = std::get<Hit>(a);
        const auto& theirs = std::get<Hit>(b);
        return ours.round == theirs.round && (ours.damage > 0) == (theirs.damage > 0);
    }
    const auto* ours = std::get_if<Struck>(&a);
    const auto* theirs = std::get_if<Struck>(&b);
    return ours != nullptr && theirs != nullptr && ours->source == theirs->source && ours->shot == theirs->shot &&
           (ours->damage > 0) == (theirs->damage > 0);
}

/// The section of the rules that governs a field of a ship.
std::string_view rule_of(std::string_view field) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> prefixes{
        {{"guns", "laser"}, {"bomb", "bomb"}, {"lock", "missile"}, {"half_width", "arena"}}};
    const auto found =
        std::ranges::find_if(prefixes, [&](const auto& entry) { return field.starts_with(entry.first); });
    return found == prefixes.end() ? "ship" : found->second;
}

std::string_view rule_of(const Event& event) {
    const auto* hit = std::get_if<Hit>(&event);
    if (hit == nullptr || !hit->round) {
        return "ship";
    }
    return hit->round->kind == RoundKind::bolt ? "laser" : name_of(hit->round->kind);
}

std::string trace_line(Tick tick, std::string_view entity, std::string_view rule, const Mismatch& mismatch) {
    return fmt::format(R"({{"tick":{},"entity":"{}","rule":"{}","field":"{}","predicted":{},"actual":{}}})",
                       number_of(tick), entity, rule, mismatch.field, mismatch.ours, mismatch.theirs);
}

}  // namespace

std::optional<Seat> author_of(const Event& event) {
    if (const auto* fired = std::get_if<Fired>(&event)) {
        return fired->round.seat;
    }
    if (const auto* hit = std::get_if<Hit>(&event)) {
        return hit->seat;
    }
    const auto* struck = std::get_if<Struck>(&event);
    return struck != nullptr ? std::optional{struck->seat} : std::nullopt;
}

void Ledger::claim(Tick tick, const Event& event) {
    if (!std::holds_alternative<Fired>(event)) {
        claims_.push_back({tick, event});
    }
}

bool Ledger::confirm(Tick tick, const Event& event) {
    if (const auto* fired = std::get_if<Fired>(&event)) {
        report_.bombs_dropped += fired->round.key.kind == RoundKind::bomb ? 1 : 0;
        return false;
    }
    const auto near = [&](const Claim& claim) { return std::chrono::abs(claim.tick - tick) <= tolerance; };
    const auto match = std::ranges::find_if(
        claims_, [&](const Claim& claim) { return near(claim) && same_outcome(claim.event, event); });
    if (match != claims_.end()) {
        judge(tick, &match->event, &event);
        claims_.erase(match);
        return false;
    }
    judge(tick, nullptr, &event);
    // If another bolt was shown to hit the same target at about that time, the pilot has seen this spark already.
    const auto twin = std::ranges::find_if(claims_, [&](const Claim& claim) {
        return near(claim) && !claim.shown_for_another && same_target(claim.event, event);
    });
    return twin == claims_.end() || std::exchange(twin->shown_for_another, true);
}

void Ledger::close(Tick tick) {
    for (; !claims_.empty() && claims_.front().tick + tolerance < tick; claims_.pop_front()) {
        judge(claims_.front().tick, &claims_.front().event, nullptr);
    }
}

void Ledger::judge(Tick tick, const Event* claimed, const Event* actual) {
    const auto& event = claimed != nullptr ? *claimed : *actual;
    const bool agreed = claimed != nullptr && actual != nullptr;
    const auto* struck = std::get_if<Struck>(&event);
    if (struck != nullptr && struck->damage > 0) {
        report_.dodge.count(agreed);
        report_.hits_taken += actual != nullptr ? 1 : 0;
    } else if (struck == nullptr && claimed != nullptr) {
        report_.hit.count(agreed);
    }
    corrections_ += agreed ? 0 : 1;

    if (!trace_ || (agreed && *claimed == *actual)) {
        return;
    }
    const auto entity =
        fmt::format("hostile {}", to_raw(struck != nullptr ? struck->source : std::get<Hit>(event).target));
    const auto truth = [](const Event* side) { return side != nullptr ? "true" : "false"; };
    for (const auto& mismatch :
         agreed ? mismatches(*claimed, *actual)
                : std::vector<Mismatch>{{struck != nullptr ? "struck" : "hit", truth(claimed), truth(actual)}}) {
        trace_(trace_line(tick, entity, rule_of(event), mismatch));
    }
}

void Ledger::compare_ship(Tick tick, Seat seat, const Ship* guess, const Ship& actual) {
    const bool agreed = guess != nullptr && guess->flight.position == actual.flight.position &&
                        guess->flight.velocity == actual.flight.velocity;
    report_.ship.count(agreed);
    corrections_ += agreed ? 0 : 1;
    if (!trace_) {
        return;
    }
    const auto entity = fmt::format("ship {}", to_raw(seat));
    if (guess == nullptr) {
        trace_(trace_line(tick, entity, "clock", {"predicted", "false", "true"}));
        return;
    }
    auto predicted = *guess;  // Less the fields that only the server changes.
    predicted.record = actual.record;
    predicted.rescue = actual.rescue;
    predicted.offer = actual.offer;
    predicted.offer_ends = actual.offer_ends;
    if (predicted != actual) {
        for (const auto& mismatch : mismatches(predicted, actual)) {
            trace_(trace_line(tick, entity, rule_of(mismatch.field), mismatch));
        }
    }
}

void Ledger::note_moved(Tick tick, EntityId id, Position guess, Position actual) {
    ++corrections_;
    if (trace_) {
        const auto text = [](Position place) {
            return fmt::format("[{},{},{}]", place.x.raw, place.y.raw, place.z.raw);
        };
        trace_(trace_line(tick, fmt::format("hostile {}", to_raw(id)), "horizon", {"at", text(guess), text(actual)}));
    }
}

}  // namespace sz
