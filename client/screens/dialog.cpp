#include "client/screens/screens.hpp"

namespace sz {
namespace {

void run_dialog(Context& context, const Dialog& dialog) {
    auto& ui = context.ui;
    auto area = narrowed(ui.page(dialog.title), 760);
    cut_top(area, 50);
    const auto lines = ui.painter.wrap(dialog.text, 20 * ui.text_scale(), area.width - 60).size();
    const float text_height = std::min(190.0F, line_height(20 * ui.text_scale()) * static_cast<float>(lines) + 1);
    const float facts_height = 68 * static_cast<float>(dialog.facts.size());
    auto inside = inset(ui.section(cut_top(area, text_height + facts_height + 60, 24), ""), 14, 20);
    ui.prose(cut_top(inside, text_height, 0), dialog.text, {.size = 20});
    for (const auto& [name, value] : dialog.facts) {
        cut_top(inside, 16, 0);
        ui.label(cut_top(inside, 20, 0), name, {.size = 14, .colour = inks::label, .spacing = 1.5F});
        ui.label(cut_top(inside, 32, 0), value, {.size = 21, .colour = inks::yellow});
    }

    const auto count = dialog.answers.size() + 1;
    const auto buttons = narrowed(cut_top(area, 48), 270 * static_cast<float>(count));
    ui.prefer(dialog.dismissal);
    for (std::size_t i = 0; i < dialog.answers.size(); ++i) {
        if (ui.button(column(buttons, i, count), dialog.answers[i].label)) {
            context.close();
            dialog.answers[i].act(context);
        }
    }
    if (ui.back_button(column(buttons, count - 1, count), dialog.dismissal)) {
        context.close();
    }
}

}  // namespace

Screen dialog_screen(Dialog dialog) {
    auto name = dialog.title;
    return {std::move(name), [kept = std::move(dialog)](Context& context) { run_dialog(context, kept); }};
}

}  // namespace sz
