#pragma once

#include <functional>

#include "client/studio/benches.hpp"
#include "client/studio/number_fields.hpp"
#include "common/wire/messages.hpp"

namespace sz::studio {

/// What "play from here" asks of the game.
struct Trial {
    Content content;
    Wish wish;
};

/// The window of `strikezone edit`. In each frame its panels change a copy of the open definition, and the difference
/// is then spliced into the text.
class Editor {
public:
    /// Plays in the same window, and returns when that is over.
    using Play = std::function<Result<>(const Trial&)>;

    /// The display must outlive it.
    Editor(Display& display, const std::filesystem::path& game_folder, const std::filesystem::path& folder,
           Volumes volumes, Play play);

    /// Gives something when it is time to quit.
    [[nodiscard]] std::optional<Result<>> frame(Instant now);
    [[nodiscard]] const DrawList& last_frame() const { return canvas_.list(); }

private:
    // editor.cpp
    void open(const KeyPath& where);
    void change(const KeyPath& definition, const Datum& value);
    bool save();
    void tell(std::string news, bool bad = false);
    void draw_toolbar();
    void draw_disputes();
    [[nodiscard]] bool ask_about_quitting(bool asked);
    [[nodiscard]] Trial trial() const;
    void play();

    // editor_library.cpp
    void draw_library();
    void list_replacements();
    void list_definition(const KeyPath& definition);
    void offer_new(const std::string& section, const Datum& model);

    // editor_panels.cpp
    void draw_panels();
    void draw_heading(Datum& draft);
    void draw_bench(const Desk& desk);
    void draw_fields(const Desk& desk, std::size_t selected);
    void draw_selected(const Desk& desk, const std::string& list, std::size_t selected);
    void draw_text();
    void draw_problems();
    void list_problem(const Problem& problem, const std::string& label, Ink colour);

    Display* display_;
    Play play_;
    Gui gui_;
    Canvas canvas_;
    Blueprint blueprint_ = content_blueprint();
    Workshop workshop_;
    Previews previews_;
    NumberFields numbers_;

    KeyPath definition_;           ///< A section and a name, or only a section such as the rules.
    std::optional<KeyPath> next_;  ///< To be opened after this frame.
    std::size_t selected_ = 0;
    std::string stage_;                ///< The one last opened, where new waves go and play starts,
    std::size_t step_ = 0;             ///< and its selected step.
    std::filesystem::path text_file_;  ///< If set, it is shown in place of the definition.
    bool reveal_ = true;               ///< The library is to scroll to the open definition.
    std::string filter_;
    std::string new_name_;
    std::string news_;
    bool bad_news_ = false;
    bool wants_save_ = false;
    bool wants_play_ = false;
    Instant next_look_{};
};

}  // namespace sz::studio
