#include "common/content/load.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/content/toml_reader.hpp"
#include "common/content/validate.hpp"
#include "common/os/files.hpp"

namespace sz {

namespace fs = std::filesystem;

namespace {

using Mistakes = std::vector<std::string>;

constexpr int max_folder_entries = 10000;
constexpr std::uintmax_t max_folder_bytes = std::uintmax_t{4} << 20;

/// Editors, macOS, Git and Kubernetes keep locks, copies and older versions under such names.
bool belongs_to_a_tool(std::string_view name) {
    return name.find_first_of(".#~") == 0;
}

/// Whether a file is to be read. Notepad and TextEdit add an ending of their own, which the desktop then hides.
Result<bool> is_content_file(const fs::directory_entry& entry) {
    const auto path = entry.path().string();
    const auto name = plain_spelling(trimmed(path));
    const auto ends_name = [&](std::string_view ending) { return name.ends_with(ending); };
    std::error_code error;
    if (!entry.exists(error) || (ends_name(".toml") && !entry.is_regular_file(error))) {
        return failure("{}: it is neither a file nor a link to one", path);
    }
    if (std::ranges::any_of(words(".toml.txt", ".toml.rtf", ".tml", ".tmol", ".tom"), ends_name)) {
        return failure("{}: only names that end in .toml are read; rename it, or move it away", path);
    }
    return ends_name(".toml");
}

/// The keys that a table leaves out of the one that it replaces. None if it has a key of its own: that is probably
/// one of them misspelt, which the reader explains better.
std::vector<std::string_view> keys_left_out(const toml::node* replaced, const toml::node& replacement) {
    const auto* before = replaced != nullptr ? replaced->as_table() : nullptr;
    const auto* after = replacement.as_table();
    if (before == nullptr || after == nullptr) {
        return {};
    }
    std::vector<std::string_view> keys;
    for (const auto& [key, value] : entries_of(*before)) {
        if (!after->contains(key)) {
            keys.push_back(key);
        }
    }
    return after->size() + keys.size() == before->size() ? keys : std::vector<std::string_view>{};
}

/// Whether a section holds named definitions, as `enemy` does and `rules` does not.
bool is_kind(std::string_view section) {
    return std::ranges::count(names_of(Table{}), section) > 0;
}

/// Gathers every file's sections in one table. A folder's definitions replace those of the folders before it.
class Merger {
public:
    toml::table whole;
    Mistakes mistakes;
    std::vector<std::string> replacements;

    void add_folder(const fs::path& folder) {
        const auto paths = content_files(folder);
        if (!paths || paths->empty()) {
            mistakes.push_back(paths ? fmt::format("{}: it holds no .toml file", folder.string()) : paths.error());
            return;
        }
        in_this_folder_.clear();
        for (const auto& path : *paths) {
            if (mistakes.size() >= max_mistakes) {
                break;
            }
            if (auto file = parse_toml_file(path)) {
                for (const auto& entry : entries_of(*file)) {
                    add_section(entry.first, *file->get(entry.first));
                }
            } else {
                mistakes.push_back(file.error());
            }
        }
    }

private:
    void add_section(std::string_view section, toml::node& node) {
        if (!node.is_table()) {
            refuse(node, fmt::format("'{}' must stand under a header such as [enemy.name]", section));
            return;
        }
        auto* target = whole.get_as<toml::table>(section);
        for (const auto& entry : entries_of(*node.as_table())) {
            const auto name = entry.first;
            auto& definition = *node.as_table()->get(name);
            const auto* replaced = target != nullptr ? target->get(name) : nullptr;
            if (const auto admitted = admit(section, name, definition, replaced); !admitted) {
                refuse(definition, admitted.error());
            } else if (target != nullptr) {
                if (replaced != nullptr) {
                    note_replacement(section, name, definition, *replaced);
                }
                target->insert_or_assign(name, std::move(definition));
            }
        }
        if (target == nullptr) {
            whole.insert(section, std::move(node));  // Whole, so that a misspelt section keeps its file and line.
        }
    }

    /// A table of rules has to be copied whole, so the values that differ in it are listed too.
    void note_replacement(std::string_view section, std::string_view name, const toml::node& definition,
                          const toml::node& replaced) {
        const auto note = [&](const std::string& full_name, const toml::node& after, const toml::node& before) {
            replacements.push_back(
                fmt::format("{}: '{}' replaces the one at {}", place_of(after), full_name, place_of(before)));
        };
        const auto full_name = fmt::format("{}.{}", section, name);
        note(full_name, definition, replaced);
        if (is_kind(section) || !definition.is_table() || !replaced.is_table()) {
            return;
        }
        for (const auto& [key, value] : entries_of(*definition.as_table())) {
            const auto* before = replaced.as_table()->get(key);
            if (before != nullptr && toml::node_view{before} != toml::node_view{value}) {
                note(fmt::format("{}.{}", full_name, key), *value, *before);
            }
        }
    }

    Result<> admit(std::string_view section, std::string_view name, const toml::node& definition,
                   const toml::node* replaced) {
        const auto full_name = fmt::format("{}.{}", section, name);
        if (!in_this_folder_.insert(full_name).second && replaced != nullptr) {
            return failure("'{}' is also defined at {}", full_name, place_of(*replaced));
        }
        if (const auto lost = keys_left_out(replaced, definition); section == "rules" && !lost.empty()) {
            return failure("'{}' replaces the whole table at {}, so it needs these too: {}", full_name,
                           place_of(*replaced), fmt::join(lost, ", "));
        }
        if (!is_kind(section)) {
            return {};  // The reader knows the keys of the other sections.
        }
        if (definition.is_array_of_tables()) {
            return failure("write [{}], with single brackets", full_name);
        }
        if (!definition.is_table()) {
            return failure("'{}' must stand under a header with a name, such as [{}.name]", name, section);
        }
        const auto [twin, is_new] = spellings_.try_emplace(plain_spelling(full_name), full_name);
        if (twin->second != full_name) {
            return failure("'{}' is too like '{}'; spell it the same to replace that, or rename it", full_name,
                           twin->second);
        }
        // The reader would refuse too many as well, but only after it had searched them for each reference.
        const int most = section == name_of(Table::tag) ? max_tags : max_definitions;
        if (is_new && ++counts_[std::string{section}] == most + 1) {
            return failure("there may be at most {} of the kind '{}', the game's own included", most, section);
        }
        return {};
    }

    void refuse(const toml::node& node, std::string_view cause) {
        if (mistakes.size() < max_mistakes) {
            mistakes.push_back(fmt::format("{}: {}", place_of(node), cause));
        }
    }

    std::set<std::string> in_this_folder_;
    std::map<std::string, std::string> spellings_;  ///< Each full name, by its plain spelling.
    std::map<std::string, int> counts_;             ///< Of each kind.
};

TomlReader::Names names_in(const toml::table& whole) {
    TomlReader::Names names;
    for (std::size_t i = 0; i < names_of(Table{}).size(); ++i) {
        if (const auto* table = whole.get_as<toml::table>(names_of(Table{})[i])) {
            for (const auto& entry : entries_of(*table)) {
                names[i].push_back(entry.first);
            }
        }
    }
    return names;
}

/// The deepest node that exists on the way to a flaw.
const toml::node& node_of(const toml::table& whole, const Flaw& flaw) {
    const toml::node* node = whole[name_of(flaw.table)][flaw.name].node();
    if (node == nullptr) {
        return whole;
    }
    for (toml::path inner{flaw.inner}; !inner.empty(); inner = inner.parent()) {
        if (const auto* found = node->at_path(inner).node()) {
            return *found;
        }
    }
    return *node;
}

std::string with_place(const toml::table& whole, const Flaw& flaw) {
    return fmt::format("{}: {}", place_of(node_of(whole, flaw)), describe(flaw));
}

std::string with_place(const toml::table& whole, const Defect& defect, const Content& content) {
    auto text = with_place(whole, defect.flaw);
    if (defect.path) {
        const auto& name = content.name(*defect.path);
        text += fmt::format(" (the path '{}' is at {})", name, place_of(node_of(whole, {Table::path, name, "points"})));
    }
    return text;
}

}  // namespace

Result<std::vector<fs::path>> content_files(const fs::path& folder) {
    std::error_code error;
    if (fs::is_regular_file(folder, error)) {
        return failure("{}: content is a folder of .toml files; name the folder that holds this file", folder.string());
    }
    std::vector<fs::path> files;
    std::set visited{fs::canonical(folder, error)};  // Links to folders are followed, and can go round in a circle.
    auto last = folder;
    int entries = 0;
    std::uintmax_t bytes = 0;
    for (fs::recursive_directory_iterator entry{folder, fs::directory_options::follow_directory_symlink, error};
         !error && entry != end(entry); entry.increment(error)) {
        last = entry->path();
        if (belongs_to_a_tool(last.filename().string())) {
            entry.disable_recursion_pending();
        } else if (entry->is_directory(error)) {
            if (!visited.insert(fs::canonical(last, error)).second) {
                entry.disable_recursion_pending();
            }
        } else if (const auto wanted = is_content_file(*entry); !wanted) {
            return std::unexpected{wanted.error()};
        } else if (*wanted) {
            files.push_back(last);
            bytes += entry->file_size(error);
        }
        if (++entries > max_folder_entries || bytes > max_folder_bytes) {
            return failure("{}: a content folder may hold at most {} files, and {} MiB of TOML", folder.string(),
                           max_folder_entries, max_folder_bytes >> 20);
        }
    }
    if (error) {
        return failure("{}: cannot read it: {}", last.string(), error.message());
    }
    std::ranges::sort(files);
    return files;
}

std::expected<ContentReview, Mistakes> review_content(std::span<const fs::path> folders, DefectFinder find_defects) {
    Merger merger;
    for (const auto& folder : folders) {
        merger.add_folder(folder);
    }
    const auto& whole = merger.whole;
    auto& mistakes = merger.mistakes;
    if (!mistakes.empty()) {
        return std::unexpected{mistakes};
    }

    Content content;
    TomlReader reader{names_in(whole)};
    reader.read(whole, content);
    if (!reader.mistakes().empty()) {
        return std::unexpected{reader.mistakes()};
    }

    for (const auto& flaw : validate(content)) {
        mistakes.push_back(with_place(whole, flaw));
    }
    if (!mistakes.empty()) {
        return std::unexpected{mistakes};
    }

    ContentReview review{.content = std::move(content), .replacements = std::move(merger.replacements)};
    for (const auto& defect : find_defects(review.content)) {
        if (review.defects.size() < max_mistakes) {
            review.defects.push_back(with_place(whole, defect, review.content));
        }
    }
    return review;
}

std::expected<Content, Mistakes> check_content(std::span<const fs::path> folders) {
    auto review = review_content(folders, [](const Content& /*content*/) { return std::vector<Defect>{}; });
    if (!review) {
        return std::unexpected{std::move(review.error())};
    }
    return std::move(review->content);
}

std::vector<fs::path> content_folders(const fs::path& extra_folder) {
    std::vector folders{fs::weakly_canonical(share_folder() / "assets")};
    if (!extra_folder.empty()) {
        folders.push_back(extra_folder);
    }
    return folders;
}

Result<Content> load_content(const fs::path& extra_folder) {
    auto content = check_content(content_folders(extra_folder));
    if (content) {
        return std::move(*content);
    }
    const auto& mistakes = content.error();
    if (mistakes.size() == 1) {
        return std::unexpected{mistakes.front()};
    }
    return failure("{} (and {} more: see 'strikezone-server check')", mistakes.front(), mistakes.size() - 1);
}

}  // namespace sz
