#include "client/studio/inspector.hpp"

#include <numeric>

#include "client/studio/controls.hpp"
#include "client/view/palette.hpp"

namespace sz::studio {
namespace {

glm::vec2 flat(Spot spot) {
    return {spot.x.as_float(), spot.y.as_float()};
}

void switch_for(const char* label, bool& on, Ink colour) {
    ImGui::PushStyleColor(ImGuiCol_CheckMark, tone(colour));
    ImGui::Checkbox(label, &on);
    ImGui::PopStyleColor();
}

void graph(const char* id, const std::vector<float>& values, const std::string& caption, float least_top) {
    say(caption, quiet_ink);
    const float top = std::max(least_top, values.empty() ? 0 : std::ranges::max(values));
    ImGui::PlotHistogram(id, values.data(), static_cast<int>(values.size()), 0, nullptr, 0, top,
                         {ImGui::GetContentRegionAvail().x, 48});
}

/// The ships' plane from behind: a ring where each ship is drawn, and a dot where the server last had it.
void draw_ships_plane(const Specimen& specimen) {
    const auto& rules = specimen.scene.content->rules;
    const auto corner = vec(ImGui::GetCursorScreenPos());
    const glm::vec2 size{ImGui::GetContentRegionAvail().x, 130};
    ImGui::Dummy(im(size));
    auto& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(corner), im(corner + size), tone(well_ink), 4);
    const glm::vec2 middle{0, (rules.arena.floor + rules.arena.ceiling).as_float() / 2};
    const float scale = size.x / 2.2F / (rules.arena.half_width + rules.arena.widening * (max_seats - 1)).as_float();
    const auto place = [&](glm::vec2 at) {
        return im(corner + size / 2.0F + (at - middle) * glm::vec2{scale, -scale});
    };
    for (const auto seat : all_seats) {
        if (const auto& drawn = specimen.scene.ships[seat]; drawn && specimen.confirmed.crew[seat]) {
            const auto known = place(flat(specimen.confirmed.crew[seat]->flight.position));
            list.AddLine(place(drawn->position), known, tone(inks::orange));
            list.AddCircle(place(drawn->position), rules.ship.radius.as_float() * scale,
                           tone(seat_ink(seat, Palette::normal)), 16, 2);
            list.AddCircleFilled(known, 2.5F, tone(inks::orange));
        }
    }
}

void draw_shares(const SnapshotAudit::Shares& shares) {
    const auto sum = [](const auto& fields) {
        return std::accumulate(fields.begin(), fields.end(), 0.0F,
                               [](float bits, const auto& field) { return bits + field.second; });
    };
    const float total = std::accumulate(shares.begin(), shares.end(), 0.0F,
                                        [&](float bits, const auto& kind) { return bits + sum(kind.second); });
    const auto bar = [&](float bits) {
        ImGui::SameLine(190);
        ImGui::ProgressBar(bits / total, {-1, ImGui::GetTextLineHeight()}, fmt::format("{:.1f}", bits).c_str());
    };
    say(fmt::format("Mean bits by kind and field, of {:.0f}", total), quiet_ink);
    for (const auto& [kind, fields] : shares) {
        const bool open = ImGui::TreeNodeEx(kind.c_str(), kind == "ship" ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        bar(sum(fields));
        if (open) {
            for (const auto& [field, bits] : fields) {
                ImGui::TextDisabled("%s", field.c_str());
                bar(bits);
            }
            ImGui::TreePop();
        }
    }
}

void offer_bookmarks(const Content& content, Setup setup, LiveGame& live) {
    for (const auto& [name, stage] : content.all<Table::stage>()) {
        const auto start = setup_named(name, content).value_or(setup);
        const auto own = content.find<Table::stage>(name).value();
        current_gui().need_glyphs(name);
        if (!ImGui::TreeNodeEx(name.c_str(), own == setup.stage ? ImGuiTreeNodeFlags_DefaultOpen : 0)) {
            continue;
        }
        ImGui::Indent(24);
        for (int i = 0; i < std::ssize(stage.steps); ++i) {
            const auto& bookmark = stage.steps[i].bookmark;
            if (i > 0 && bookmark.empty()) {
                continue;
            }
            const auto label = fmt::format("{}##{}", bookmark.empty() ? "start" : bookmark, i);
            current_gui().need_glyphs(label);
            const bool chosen = ImGui::Selectable(label.c_str());
            landmark(fmt::format("jump {}:{}", name, bookmark));
            if (chosen) {
                live.wish = {.pace = live.pace, .jump = Setup{start.mode, own, i, setup.difficulty, setup.wingmates}};
                live.wish->steps = live.pace == 0 ? 2 : 0;  // A world that stands still would not get there.
            }
        }
        ImGui::Unindent(24);
        ImGui::TreePop();
    }
}

}  // namespace

void Inspector::add(const Delta& delta, const Content& content) {
    if (std::exchange(audited_sizes_, content.sizes()) != content.sizes() || !audit_) {
        audit_.emplace(audited_sizes_);
    }
    audit_->add(delta);
}

void Inspector::draw(const Specimen& specimen, LiveGame* live) {
    note_prediction(specimen);
    if (const auto hovered = draw_overlays(specimen, overlays_)) {
        ImGui::BeginTooltip();
        show_thing(specimen, *hovered);
        ImGui::EndTooltip();
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
            (hovered->kind == Thing::Kind::hostile || hovered->kind == Thing::Kind::ship)) {
            pinned_ = hovered;
        }
    }
    ImGui::SetNextWindowPos({10, 10}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({330, std::min(500.0F, ImGui::GetIO().DisplaySize.y - 20)}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Inspector  \u00b7  F2") && ImGui::BeginTabBar("tabs")) {
        tab("World", [&] { draw_world_tab(specimen); });
        tab("Prediction", [&] { draw_prediction_tab(specimen); });
        tab("Wire", [&] { draw_wire_tab(live); });
        if (live != nullptr) {
            tab("Time", [&] { draw_time_tab(specimen, *live); });
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
}

void Inspector::note_prediction(const Specimen& specimen) {
    const auto seat = specimen.scene.seat;
    if (specimen.predicted == nullptr || !seat || !specimen.predicted->crew[*seat] || !specimen.confirmed.crew[*seat]) {
        return;
    }
    if (const auto told = foretold_.find(specimen.confirmed.tick); told != foretold_.end()) {
        misses_.resize(SnapshotAudit::window);
        misses_.erase(misses_.begin());
        misses_.push_back(glm::length(flat(told->second - specimen.confirmed.crew[*seat]->flight.position)));
    }
    foretold_.try_emplace(specimen.predicted->tick, specimen.predicted->crew[*seat]->flight.position);
    std::erase_if(foretold_, [&](const auto& entry) {
        return entry.first <= specimen.confirmed.tick || entry.first > specimen.predicted->tick;
    });
}

void Inspector::draw_world_tab(const Specimen& specimen) {
    const auto& scene = specimen.scene;
    say(fmt::format("Tick {}:  {} hostiles, {} shots, {} rounds", number_of(scene.tick), scene.hostiles.size(),
                    scene.shots.size(), scene.rounds.size()));
    switch_for("Hit volumes", overlays_.volumes, inks::green);
    switch_for("Paths, three seconds ahead", overlays_.paths, inks::cyan);
    switch_for("Pending motions, shots and arrivals", overlays_.pending, inks::yellow);
    switch_for("Where the server last had them", overlays_.authority, inks::orange);
    say("Point at anything to see its state. A click keeps it here.", quiet_ink);
    if (bool kept = true; pinned_) {
        if (ImGui::CollapsingHeader("Kept", &kept, ImGuiTreeNodeFlags_DefaultOpen)) {
            show_thing(specimen, *pinned_);
        }
        pinned_ = kept ? pinned_ : std::nullopt;
    }
    if (scene.seat && specimen.shown().crew[*scene.seat] && ImGui::CollapsingHeader("This ship")) {
        show_thing(specimen, {Thing::Kind::ship, static_cast<int>(*scene.seat)});
    }
    if (ImGui::CollapsingHeader("Run")) {
        show_run(specimen);
    }
}

void Inspector::draw_prediction_tab(const Specimen& specimen) {
    say("Rings are ships as drawn. Dots are where the server last had them.", quiet_ink);
    draw_ships_plane(specimen);
    if (specimen.predicted == nullptr) {
        say("Nothing is predicted here: this is the server's own story.", quiet_ink);
        return;
    }
    const auto seat = specimen.scene.seat.value_or(Seat{});
    for (const auto* state : {specimen.predicted, &specimen.confirmed}) {
        const auto at = state->crew[seat] ? flat(state->crew[seat]->flight.position) : glm::vec2{};
        say(fmt::format("{} tick {}: at {:.1f}, {:.1f}", state == specimen.predicted ? "Predicted" : "Confirmed",
                        number_of(state->tick), at.x, at.y));
    }
    say(fmt::format("{} ticks ahead", (specimen.predicted->tick - specimen.confirmed.tick).count()));
    graph("##misses", misses_,
          fmt::format("Prediction against the server, for the same tick: at worst {:.2f} units off",
                      misses_.empty() ? 0 : std::ranges::max(misses_)),
          1);
}

void Inspector::draw_wire_tab(LiveGame* live) {
    if (live != nullptr) {
        constexpr auto flags = ImGuiSliderFlags_NoInput;
        ImGui::SliderInt("Lag", &live->link.lag_ms, 0, 1000, "%d ms round trip", flags);
        landmark("Lag");
        ImGui::SliderInt("Jitter", &live->link.jitter_ms, 0, 200, "%d ms", flags);
        ImGui::SliderFloat("Loss", &live->link.loss_percent, 0, 50, "%.0f%% each way", flags);
        ImGui::Separator();
    }
    const auto sizes = audit_ ? audit_->sizes() : std::vector<float>{};
    if (sizes.empty()) {
        say("No snapshot has passed yet.", quiet_ink);
        return;
    }
    graph("##sizes", sizes,
          fmt::format("Snapshots: the last {:.0f} bytes, the largest {:.0f}", sizes.back(), std::ranges::max(sizes)),
          32);
    draw_shares(audit_->shares());
}

void Inspector::draw_time_tab(const Specimen& specimen, LiveGame& live) {
    say(live.may_bend_time ? "A run in which time is bent earns no score."
                           : "Time can be bent only in a game of your own, when you are alone in it.",
        quiet_ink);
    ImGui::BeginDisabled(!live.may_bend_time);
    if (action(live.pace == 0 ? "Go on" : "Pause")) {
        live.wish = {.pace = live.pace == 0 ? pace_ : 0};
    }
    ImGui::SameLine();
    if (action("Step a tick")) {
        live.wish = {.pace = 0, .steps = 1};
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##pace", &pace_, 5, max_pace, "%d%% speed", ImGuiSliderFlags_NoInput);
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        live.wish = {.pace = pace_};
    }
    say("Jump to a bookmark", quiet_ink);
    offer_bookmarks(*specimen.scene.content, specimen.confirmed.run.setup, live);
    ImGui::EndDisabled();
}

}  // namespace sz::studio
