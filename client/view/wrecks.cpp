#include "client/view/wrecks.hpp"

#include "client/view/poses.hpp"

namespace sz {
namespace {

constexpr double longest_part_delay = 11;

/// A part that joins in a later phase takes a moment to appear.
bool has_joined(const Moment& now, const BossPart& part) {
    const int phase = now.scene.run.boss_phase + 1;
    return part.from_phase < phase ||
           (part.from_phase == phase && now.seconds_since(now.scene.run.boss_phase_since) > 1.5F);
}

}  // namespace

Wrecks::Footprint Wrecks::footprint_at(double seconds) const {
    const auto after = std::ranges::lower_bound(trail_, seconds, {}, &Footprint::seconds);
    auto footprint = after == trail_.end() ? trail_.back() : *after;
    footprint.position += footprint.velocity * static_cast<float>(seconds - footprint.seconds);
    return footprint;
}

std::optional<Wrecks::Footprint> Wrecks::living_lead(const Moment& now) {
    std::optional<Footprint> lead;
    for (const auto& hostile : now.scene.hostiles) {
        if (const auto* part = part_of(now, hostile); part != nullptr && now.content[hostile.kind].moves.empty()) {
            const double seconds = now.scene.seconds - in_seconds(part->delay);
            if (!lead || seconds > lead->seconds) {
                lead = {seconds, hostile.position - to_glm(part->offset), hostile.velocity};
            }
        }
    }
    return lead;
}

Wrecks::Footprint Wrecks::lead_on_path(const Moment& now) const {
    const auto& run = now.scene.run;
    const OnPath motion{.route = {now.boss_phase()->path}};
    const auto elapsed = std::max(now.scene.tick - run.boss_phase_since, Ticks{});
    const auto after = [&](Ticks time) { return to_glm(position_at(motion, time, now.content)); };
    const auto velocity = (after(elapsed + Ticks{1}) - after(elapsed)) * float{ticks_per_second};
    const auto goal = after(elapsed) + velocity * now.seconds_since(now.scene.tick);
    if (trail_.empty()) {
        return {now.scene.seconds, goal, velocity};
    }
    // A new phase has a new path, which the wrecks must not leap to.
    const auto since = static_cast<float>(std::clamp(now.scene.seconds - trail_.back().seconds, 0.0, 0.25));
    const auto drifted = trail_.back().position + velocity * since;
    return {now.scene.seconds, glm::mix(goal, drifted, std::exp(-2 * since)), velocity};
}

void Wrecks::add_to(std::vector<Figure>& figures, Sculptures& sculptures, const Moment& now) {
    if (now.boss() == nullptr || (!trail_.empty() && trail_.back().seconds > now.scene.seconds + 1)) {
        trail_.clear();
    }
    if (now.boss() == nullptr) {
        return;
    }
    const auto living = living_lead(now);
    const auto lead = living ? *living : lead_on_path(now);
    if (trail_.empty() || lead.seconds > trail_.back().seconds + 0.004) {
        trail_.push_back(lead);
    }
    while (trail_.front().seconds < trail_.back().seconds - longest_part_delay) {
        trail_.pop_front();
    }
    for (int index = 0; index < std::ssize(now.boss()->parts); ++index) {
        const auto& part = now.boss()->parts[index].value;
        const bool alive = std::ranges::count(now.scene.hostiles, index, &HostileView::part) > 0;
        if (alive || !part.wreck || !has_joined(now, part)) {
            continue;
        }
        const auto footprint = footprint_at(now.scene.seconds - in_seconds(part.delay));
        figures.push_back(
            wreck_figure(sculptures, now, part, index, footprint.position + to_glm(part.offset), footprint.velocity));
    }
}

}  // namespace sz
