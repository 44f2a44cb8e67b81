#include "client/screens/practice.hpp"

namespace sz {
namespace {

std::string_view reason_text(Practice practice) {
    switch (practice) {
        case Practice::inspector:
            return "the inspector has changed time. No score, sector or medal is saved";
        case Practice::bookmark:
            return "it starts from a bookmark. No score, sector or medal is saved";
        case Practice::foreign_stage:
            return "this stage is not part of the mode, so the score is not ranked";
        case Practice::later_stage:
            return "only runs from the first sector are ranked";
        case Practice::unranked_mode:
            return "this mode has no leaderboard";
        case Practice::autopilot:
            return "an autopilot is flying, so the score is not ranked";
        case Practice::stage_restarted:
            return "the sector had to begin again after a restart";
        case Practice::checkpoint_reused:
            return "this saved run had been continued before";
        case Practice::crew_changed:
            break;
    }
    return "the crew has changed";
}

}  // namespace

std::string practice_text(const Standing& standing) {
    if (!standing.practice) {
        return {};
    }
    const auto text = fmt::format("Practice: {}.", reason_text(*standing.practice));
    return standing.ranked_score
               ? fmt::format("{} The {} points from before that are ranked.", text, with_commas(*standing.ranked_score))
               : text;
}

bool earns_progress(const RoomView& room) {
    return room.roster.standing.practice != Practice::inspector && room.state.run.setup.step == 0;
}

void draw_standing(Context& context, const Box& box) {
    const auto& standing = context.room->roster.standing;
    const auto& run = context.room->state.run;
    const auto* ranked = run.over() && run.score == 0 ? "A run with no points is not ranked."
                                                      : "Ranked: this run counts for the leaderboard.";
    context.ui.prose(box, standing.practice ? practice_text(standing) : ranked,
                     {.size = 15, .colour = standing.practice ? inks::yellow : inks::faint});
}

}  // namespace sz
