#include <ranges>

#include "client/platform/clipboard.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/text_line.hpp"
#include "common/base/text.hpp"

namespace sz {
namespace {

/// Between them, the two layouts hold every printable character of ASCII.
constexpr auto plain_keys = words("1234567890-=", "qwertyuiop[]", "asdfghjkl:'#", "zxcvbnm,./?!");
constexpr auto shifted_keys = words("`~@$%^&*()_+", "QWERTYUIOP{}", "ASDFGHJKL;\"|", "ZXCVBNM<>\\?!");

constexpr float keyboard_height = 284;
constexpr float buttons_height = 48;

class PromptScreen {
public:
    explicit PromptScreen(Question question) : question_{std::move(question)}, line_{.max_bytes = question_.max_bytes} {
        line_.insert(question_.text);
    }

    void operator()(Context& context) {
        auto& ui = context.ui;
        context.requests.attention = Attention::typing;
        take_typing(context);
        if (context.in_cockpit) {
            const Box field{70, cockpit_line_top, 440, 38};
            draw_chat(context, {field.x, field.y - 208, field.width, 200});
            draw_field(context, field);
            context.requests.close = context.requests.close || ui.take(MenuKey::back) || context.input.clicked;
            return;
        }
        const bool by_keys = context.input.device == Device::keyboard;
        auto area = question_.shows_chat ? chat_page(context, by_keys) : question_page(context);
        if (by_keys) {
            ui.hint = "Enter  done      Ctrl+V  paste      Esc  cancel";
            ui.prefer("Done");
        } else {
            show_keyboard(context, cut_top(area, keyboard_height, 14));
        }
        const auto buttons = cut_top(area, buttons_height);
        if (ui.button(column(buttons, 0, 3), "Done", Emphasis::primary) || ui.take(MenuKey::submit)) {
            submit(context);
        }
        if (ui.button(column(buttons, 1, 3), "Paste")) {
            line_.insert(clipboard_text());
        }
        if (ui.back_button(column(buttons, 2, 3), "Cancel")) {
            context.close();
        }
    }

private:
    /// This and `chat_page` draw down to the field, and return the room for the keyboard and the buttons.
    Box question_page(Context& context) const {
        auto area = narrowed(context.ui.page(question_.title), 760);
        cut_top(area, 10);
        draw_field(context, cut_top(area, 60, 12));
        context.ui.prose(cut_top(area, 52, 10), error_.empty() ? question_.help : error_,
                         {.size = 17, .colour = error_.empty() ? inks::pale : inks::orange});
        return area;
    }

    Box chat_page(Context& context, bool by_keys) const {
        const auto& run = context.room->state.run;
        auto area = narrowed(context.ui.page(question_.title, run.under_way() ? "" : countdown(*context.room)), 760);
        const auto rest = cut_bottom(area, buttons_height + (by_keys ? 0 : keyboard_height + 14), 10);
        draw_field(context, cut_bottom(area, 46));
        draw_chat(context, context.ui.section(area, ""));
        return rest;
    }

    void take_typing(Context& context) {
        using enum MenuKey;
        auto& ui = context.ui;
        line_.insert(context.input.typed);
        if (ui.take(paste)) {
            line_.insert(clipboard_text());
        }
        if (ui.take(erase)) {
            line_.edit(erase);
        }
        if (context.input.device != Device::keyboard) {
            return;  // A gamepad's arrows and button work the keyboard on the screen.
        }
        for (const auto key : {left, right, up, down, next, previous, home, end, erase_ahead, erase_all}) {
            if (ui.take(key)) {
                line_.edit(key);
            }
        }
        if (ui.take(accept)) {
            this->submit(context);
        }
    }

    void submit(Context& context) {
        const auto text = question_.secret ? line_.text() : clean_text(line_.text(), question_.max_bytes);
        const auto result = question_.answer(context, text);
        context.ui.sound = result ? MenuSound::choose : MenuSound::error;
        context.requests.close = result.has_value();
        error_ = result ? "" : capitalised(result.error()) + ".";
    }

    [[nodiscard]] std::string shown(std::string_view text) const {
        std::string result;
        for (const auto cluster : clusters_of(text)) {
            result += question_.secret ? "\u2022" : cluster;
        }
        return result;
    }

    void draw_field(Context& context, const Box& box) const {
        auto& painter = context.ui.painter;
        painter.panel(box, inks::cyan, 0.95F);
        const auto room = inset(box, 16);
        const float size = std::min(box.height * 0.42F * context.ui.text_scale(), box.height * 0.7F);
        const float top = box.centre().y - line_height(size) / 2;

        // A long line loses its start, so that the caret stays in view.
        const auto composing = shown(context.input.composing);
        const auto whole = shown(line_.before) + composing;
        std::string visible;
        float width = 0;
        const auto clusters = clusters_of(whole);
        for (const auto cluster : std::views::reverse(clusters)) {
            width += painter.text_width(cluster, size);
            if (width > room.width - 4) {
                break;
            }
            visible.insert(0, cluster);
        }
        const float caret = painter.text(visible, {room.x, top}, {.size = size}).right();
        painter.text(shown(line_.after), {caret + 1, top}, {.size = size, .max_width = room.right() - caret});
        if (!composing.empty()) {
            const float y = top + line_height(size);
            painter.line({std::max(room.x, caret - painter.text_width(composing, size)), y}, {caret, y}, inks::yellow);
        }
        context.requests.caret = {caret, top, 2, line_height(size)};
        painter.fill(context.requests.caret,
                     inks::cyan * static_cast<float>(0.65 + 0.35 * std::sin(context.ui.seconds() * 6)));
    }

    void show_keyboard(Context& context, Box area) {
        auto& ui = context.ui;
        const auto& rows = shifted_ ? shifted_keys : plain_keys;
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const auto row = cut_top(area, 52, 6);
            for (std::size_t x = 0; x < rows[y].size(); ++x) {
                const auto key = rows[y].substr(x, 1);
                if (ui.button(column(row, x, rows[y].size(), 6), key, Emphasis::plain, plain_keys[y].substr(x, 1))) {
                    line_.insert(key);
                }
            }
        }
        auto row = cut_top(area, 52);
        if (ui.button(cut_left(row, 160, 6), "Shift", shifted_ ? Emphasis::chosen : Emphasis::plain) ||
            ui.take(MenuKey::previous)) {
            shifted_ = !shifted_;
        }
        const auto erase = cut_right(row, 160, 6);
        if (ui.button(row, "Space") || ui.take(MenuKey::next)) {
            line_.insert(" ");
        }
        if (ui.button(erase, "Erase")) {
            line_.edit(MenuKey::erase);
        }
        if (context.input.device == Device::gamepad) {
            ui.hint = "A  type      X  erase      LB  shift      RB  space      Start  done      B  cancel";
        }
    }

    Question question_;
    TextLine line_;
    bool shifted_ = false;
    std::string error_;
};

}  // namespace

Screen prompt_screen(Question question, bool in_cockpit) {
    auto name = question.title;
    return {std::move(name), PromptScreen{std::move(question)}, in_cockpit};
}

Screen chat_screen(bool in_cockpit) {
    return prompt_screen({.title = "Chat",
                          .max_bytes = max_chat_bytes,
                          .shows_chat = true,
                          .answer =
                              [](Context& context, const std::string& text) {
                                  if (!text.empty()) {
                                      context.send(Chat{text});
                                  }
                                  return Result<>{};
                              }},
                         in_cockpit);
}

}  // namespace sz
