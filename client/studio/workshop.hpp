#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "client/splice/datum.hpp"
#include "common/content/content.hpp"

namespace sz::studio {

struct SourceFile {
    std::string text;
    std::string on_disk;                ///< As it was last read or written.
    std::optional<std::string> theirs;  ///< What another program wrote while there was unsaved work here.
    bool own = true;                    ///< In the author's folder. The game's files are never changed.
    Datum root;                         ///< None if the text is not TOML.

    [[nodiscard]] bool unsaved() const { return text != on_disk; }
};

struct Problem {
    std::filesystem::path file;
    int line = 0;
    std::string cause;
    KeyPath where;  ///< Empty if it cannot be told.
};

/// An author's folder on top of the game's content: the texts, their history, and what they compile to.
/// A definition is known by two keys, such as "enemy" and "bug".
class Workshop {
public:
    /// `folder` need not exist before the first save.
    Workshop(const std::filesystem::path& game_folder, const std::filesystem::path& folder);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const std::map<std::filesystem::path, SourceFile>& files() const { return files_; }
    /// Every definition that is in force, by section and name.
    [[nodiscard]] const Datum& whole() const { return whole_; }
    /// The file that holds the definition in force, or nothing.
    [[nodiscard]] std::filesystem::path file_of(const KeyPath& definition) const;
    [[nodiscard]] bool owns(const KeyPath& definition) const;

    /// Sets a definition, or a whole section such as the rules. One of the game's is copied into the folder first.
    /// None takes the folder's away, which brings back the game's if there is one.
    [[nodiscard]] Result<> change(const KeyPath& definition, const Datum& value);
    void rewrite(const std::filesystem::path& file, std::string text);
    /// All changes between two calls are undone together.
    void end_gesture() { in_gesture_ = false; }
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    [[nodiscard]] bool unsaved() const;
    /// Writes only the files that differ, and none while one is in dispute.
    [[nodiscard]] Result<> save();
    /// Takes in what other programs have written, unless that would lose unsaved work. True if anything was taken.
    bool look_at_disk();
    /// Settles a dispute over a file. Taking theirs can be undone.
    void settle(const std::filesystem::path& file, bool take_theirs);

    /// Checks the texts as they stand, if they have changed, with the game's own loader.
    void compile();
    /// Whether the texts load. They may still have problems, of things that cannot work.
    [[nodiscard]] bool loads() const { return loads_; }
    /// The latest that loaded, or null.
    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return content_; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    /// Each definition and rule of the game's that the folder replaces. None while the texts do not load.
    [[nodiscard]] const std::vector<Problem>& replacements() const { return replacements_; }

private:
    using Texts = std::map<std::filesystem::path, std::string>;

    void set_text(const std::filesystem::path& file, std::string text);
    void merge();
    void travel(std::vector<Texts>& from, std::vector<Texts>& to);
    [[nodiscard]] Result<bool> write_drafts() const;
    [[nodiscard]] Problem problem_of(std::string mistake) const;

    std::filesystem::path game_folder_;  ///< Empty if it is the one being edited.
    std::filesystem::path folder_;
    std::filesystem::path drafts_;  ///< The loader reads folders, so it is shown unsaved work in a temporary one.
    std::map<std::filesystem::path, SourceFile> files_;
    std::vector<std::string> unreadable_;
    Datum whole_;
    std::vector<Texts> past_;
    std::vector<Texts> future_;
    bool in_gesture_ = false;
    bool stale_ = true;
    std::shared_ptr<const Content> content_;
    bool loads_ = false;
    std::vector<Problem> problems_;
    std::vector<Problem> replacements_;
};

}  // namespace sz::studio
