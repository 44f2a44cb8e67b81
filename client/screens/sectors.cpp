#include "client/screens/parts.hpp"
#include "client/screens/practice.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

struct SectorsScreen {
    std::optional<DifficultyRef> difficulty;

    void operator()(Context& context) {
        auto& ui = context.ui;
        const auto& content = context.content;
        const auto mode = content.rules.mode;
        const auto& stages = content[mode].stages;
        const auto reached = context.profile.progress.starts(mode, content).size();
        auto area = narrowed(ui.page("Continue", content[mode].title), 640);
        const auto back = cut_bottom(area);
        const auto choice = cut_bottom(area, row_height, 24);
        const auto note = cut_bottom(area, 24, 4);
        difficulty = difficulty.value_or(content.rules.difficulty);

        ui.prefer(content.name(stages[reached - 1]));
        const float pitch = std::min(84.0F, area.height / static_cast<float>(stages.size()));
        for (std::size_t i = 0; i < stages.size(); ++i) {
            const auto& name = content.name(stages[i]);
            auto row = cut_top(area, pitch * 0.88F, pitch * 0.12F);
            if (ui.plate(row, name, i < reached ? Emphasis::plain : Emphasis::disabled)) {
                context.requests.travel = solo_flight(fmt::format("{}/{}", content.name(mode), name));
                context.requests.travel->wish.difficulty = content.name(*difficulty);
            }
            if (i > 0 && ui.focused(name)) {
                ui.prose(note, practice_text({Practice::later_stage}) + " Sectors and medals are saved.",
                         {.size = 15, .colour = inks::yellow});
            }
            row = inset(row, 22);
            const auto* record = context.profile.progress.find(name);
            draw_medal(ui.painter, cut_right(row, row.height).centre(), row.height * 0.33F,
                       record != nullptr ? record->medal : std::nullopt);
            ui.label(cut_left(row, 48), std::to_string(i + 1),
                     {.size = 32, .colour = i < reached ? inks::cyan : inks::faint});
            ui.label(row, i < reached ? content[stages[i]].title : "Not reached yet",
                     {.size = 22, .colour = i < reached ? inks::white : inks::faint});
        }
        const int step = ui.stepper(choice, "Difficulty", content[*difficulty].title);
        difficulty = from_raw<DifficultyRef>(cycled(difficulty->index, step, content.all<Table::difficulty>().size()));
        context.requests.close = ui.back_button(back);
    }
};

}  // namespace

Screen sectors_screen() {
    return {"Continue", SectorsScreen{}};
}

}  // namespace sz
