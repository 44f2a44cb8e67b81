#include "client/studio/workshop.hpp"

#include <charconv>
#include <fstream>
#include <random>

#include "client/splice/outline.hpp"
#include "client/splice/splice.hpp"
#include "common/content/toml_file.hpp"
#include "common/os/files.hpp"
#include "server/world/defects/defects.hpp"

namespace sz::studio {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_source_bytes = std::size_t{1} << 20;
constexpr std::size_t max_undo_steps = 500;

/// Absolute, through no link, and with no slash at its end.
fs::path plain_form(const fs::path& folder) {
    const auto path = fs::weakly_canonical(fs::absolute(folder));
    return path.has_filename() ? path : path.parent_path();
}

/// The same files that the loader reads.
/// Whatever stops the listing stops the loader too, which reports it.
void list_sources(const fs::path& folder, bool own, std::map<fs::path, bool>& found) {
    for (const auto& path : content_files(folder).value_or(std::vector<fs::path>{})) {
        found.emplace(path, own);
    }
}

/// A line can hold many keys. The one that the cause names is meant, or else the whole of what starts there.
KeyPath keys_at(std::string_view text, int line, std::string_view cause) {
    KeyPath keys;
    std::size_t counted = 0;
    int number = 1;
    for (const auto& piece : outline_of(text)) {
        number += static_cast<int>(std::ranges::count(text.substr(counted, piece.begin - counted), '\n'));
        counted = piece.begin;
        const auto value = text.substr(piece.value, piece.end - piece.value);
        const bool named =
            cause.contains(fmt::format("'{}'", piece.path.back())) ||
            (value.starts_with('"') && cause.contains(fmt::format("'{}'", value.substr(1, value.size() - 2))));
        if (number == line && (keys.empty() || named)) {
            keys = piece.path;
        }
    }
    return keys;
}

}  // namespace

Workshop::Workshop(const fs::path& game_folder, const fs::path& folder)
    : game_folder_{plain_form(game_folder)}, folder_{plain_form(folder)} {
    if (game_folder_ == folder_) {
        game_folder_.clear();
    }
    do {
        drafts_ = fs::temp_directory_path() / fmt::format("strikezone-drafts-{:08x}", std::random_device{}());
    } while (!fs::create_directory(drafts_));
    fs::permissions(drafts_, fs::perms::owner_all);
    look_at_disk();
    compile();
}

Workshop::~Workshop() {
    std::error_code ignored;
    fs::remove_all(drafts_, ignored);
}

fs::path Workshop::file_of(const KeyPath& definition) const {
    for (const bool own : {true, false}) {
        for (const auto& [path, file] : files_) {
            if (file.own == own && file.root.at(definition)) {
                return path;
            }
        }
    }
    return {};
}

bool Workshop::owns(const KeyPath& definition) const {
    return std::ranges::any_of(files_,
                               [&](const auto& entry) { return entry.second.own && entry.second.root.at(definition); });
}

Result<> Workshop::change(const KeyPath& definition, const Datum& value) {
    if (definition.size() == 1) {
        auto keys = whole_.at(definition).keys;
        std::ranges::copy(value.keys, std::back_inserter(keys));
        Result<> result;
        for (const auto& key : keys) {
            result = result ? change(below(definition, key), value[key]) : result;
        }
        return result;
    }
    if (whole_.at(definition) == value) {
        return {};
    }
    const auto source = file_of(definition);
    const bool own = owns(definition);
    if (!own && !value) {
        return failure("'{}' is the game's own, so it can be changed but not removed", definition.back());
    }
    const auto target = own ? source : folder_ / (definition.front() + ".toml");
    Result<std::string> text = files_.contains(target) ? files_.at(target).text : "";
    if (!own && !source.empty()) {
        text = with_copy(*text, files_.at(source).text, definition);
    }
    if (text) {
        text = spliced(*text, definition, value);
    }
    if (!text) {
        return failure("{}: {}", target.filename().string(), text.error());
    }
    rewrite(target, std::move(*text));
    return {};
}

void Workshop::rewrite(const fs::path& file, std::string text) {
    if (!std::exchange(in_gesture_, true)) {
        if (past_.size() == max_undo_steps) {
            past_.erase(past_.begin());
        }
        past_.emplace_back();
    }
    past_.back().try_emplace(file, files_[file].text);
    future_.clear();
    set_text(file, std::move(text));
    merge();
}

void Workshop::set_text(const fs::path& file, std::string text) {
    files_[file].root = parse_datum(text).value_or(Datum{});
    files_[file].text = std::move(text);
}

void Workshop::merge() {
    stale_ = true;
    whole_ = Datum::table();
    for (const bool own : {false, true}) {
        for (const auto& [path, file] : files_) {
            for (std::size_t i = 0; file.own == own && i < file.root.keys.size(); ++i) {
                const auto& section = file.root.items[i];
                for (const auto& name : section.keys) {
                    whole_.put(file.root.keys[i]).put(name) = section[name];
                }
            }
        }
    }
}

void Workshop::travel(std::vector<Texts>& from, std::vector<Texts>& to) {
    end_gesture();
    if (from.empty()) {
        return;
    }
    to.emplace_back();
    for (auto& [file, text] : from.back()) {
        to.back()[file] = files_[file].text;
        set_text(file, std::move(text));
    }
    from.pop_back();
    merge();
}

bool Workshop::unsaved() const {
    return std::ranges::any_of(files_, [](const auto& entry) { return entry.second.unsaved(); });
}

Result<> Workshop::save() {
    look_at_disk();
    for (const auto& [path, file] : files_) {
        if (file.theirs) {
            return failure("{} has changed on disk: choose which version to keep", path.filename().string());
        }
    }
    for (auto& [path, file] : files_) {
        if (file.unsaved()) {
            if (auto written = write_file(path, file.text, Readers::anyone); !written) {
                return written;
            }
            file.on_disk = file.text;
        }
    }
    return {};
}

bool Workshop::look_at_disk() {
    std::map<fs::path, bool> found;
    list_sources(folder_, true, found);
    list_sources(game_folder_, false, found);
    for (const auto& [path, file] : files_) {
        found.emplace(path, file.own);
    }
    const bool first_look = files_.empty();
    std::vector<std::string> unreadable;
    bool taken = false;
    for (const auto& [path, own] : found) {
        std::error_code error;
        auto text = fs::is_regular_file(path, error) ? read_file(path, max_source_bytes) : std::string{};
        if (!text) {
            unreadable.push_back(text.error());
            continue;
        }
        auto& file = files_[path];
        file.own = own;
        file.theirs.reset();
        if (*text == file.on_disk || *text == file.text) {
            file.on_disk = *text;
        } else if (file.unsaved()) {
            file.theirs = *text;
        } else if (taken = true; own && !first_look) {
            file.theirs = *text;
            settle(path, true);
        } else {
            file.on_disk = *text;
            set_text(path, std::move(*text));
        }
    }
    if (std::exchange(unreadable_, unreadable) != unreadable || taken) {
        merge();
    }
    return taken;
}

void Workshop::settle(const fs::path& file, bool take_theirs) {
    auto& source = files_.at(file);
    source.on_disk = std::exchange(source.theirs, {}).value_or(source.on_disk);
    if (take_theirs) {
        end_gesture();
        rewrite(file, source.on_disk);
        end_gesture();
    }
}

/// True if there are any.
Result<bool> Workshop::write_drafts() const {
    bool any = false;
    for (const auto& [path, file] : files_) {
        if (file.own) {
            const auto draft = drafts_ / path.lexically_relative(folder_);
            std::error_code reported_by_the_write;
            fs::create_directories(draft.parent_path(), reported_by_the_write);
            if (!(std::ofstream{draft, std::ios::binary} << file.text << std::flush)) {
                return failure("cannot write {}, so the content cannot be checked", draft.string());
            }
            any = true;
        }
    }
    return any;
}

void Workshop::compile() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    auto mistakes = unreadable_;
    std::vector<fs::path> folders(game_folder_.empty() ? 0 : 1, game_folder_);
    const auto drafted = write_drafts();
    if (drafted.value_or(false)) {
        folders.push_back(drafts_);
    }
    loads_ = false;
    replacements_.clear();
    if (!drafted) {
        mistakes.push_back(drafted.error());
    } else if (auto review = review_content(folders, find_defects)) {
        loads_ = mistakes.empty();
        content_ = std::make_shared<const Content>(std::move(review->content));
        std::ranges::move(review->defects, std::back_inserter(mistakes));
        for (auto& replacement : review->replacements) {
            replacements_.push_back(problem_of(std::move(replacement)));
        }
    } else {
        std::ranges::move(review.error(), std::back_inserter(mistakes));
    }
    problems_.clear();
    for (auto& mistake : mistakes) {
        problems_.push_back(problem_of(std::move(mistake)));
    }
}

Problem Workshop::problem_of(std::string mistake) const {
    const auto draft = drafts_.string();
    for (auto at = mistake.rfind(draft); at != std::string::npos;
         at = at == 0 ? std::string::npos : mistake.rfind(draft, at - 1)) {
        mistake.replace(at, draft.size(), folder_.string());
    }
    for (const auto& [path, file] : files_) {
        if (const auto prefix = path.string() + ':'; mistake.starts_with(prefix)) {
            Problem problem{.file = path, .cause = mistake.substr(mistake.find(": ", prefix.size() - 1) + 2)};
            std::from_chars(&mistake[prefix.size()], std::to_address(mistake.end()), problem.line);
            problem.where =
                file.root ? keys_at(with_toml_line_ends(file.text), problem.line, problem.cause) : KeyPath{};
            return problem;
        }
    }
    return {.cause = std::move(mistake)};
}

}  // namespace sz::studio
