#include "server/ops/policy_files.hpp"

#include "common/base/text.hpp"
#include "common/os/files.hpp"
#include "common/secure/keys.hpp"
#include "server/world/defects/defects.hpp"

namespace sz {
namespace {

constexpr std::size_t max_list_bytes = std::size_t{4} << 20;
constexpr std::size_t max_list_entries = 100000;

/// Spreadsheets and pasted messages put these around a word.
constexpr std::string_view list_separators = " ,;\"'`";

/// Removes the first word from `text`, and the separators around it.
std::string_view take_word(std::string_view& text) {
    const auto skip = [&] { text.remove_prefix(std::min(text.find_first_not_of(list_separators), text.size())); };
    skip();
    const auto word = text.substr(0, std::min(text.find_first_of(list_separators), text.find('#')));
    text.remove_prefix(word.size());
    skip();
    return word;
}

std::optional<Ban> entry_named(std::string_view word) {
    if (const auto key = parse_key(word)) {
        return Ban{.key = key};
    }
    const auto ip = parse_ip(word);
    return ip ? std::optional{Ban{.ip = *ip}} : std::nullopt;
}

/// None for a blank line or a comment.
Result<std::optional<Ban>> parse_list_line(std::string_view line) {
    const auto word = take_word(line);
    if (word.empty()) {
        return std::nullopt;
    }
    auto entry = entry_named(word);
    if (!entry) {
        return failure(
            "'{}' is neither a pilot's key nor an IPv4 address{}", clean_text(word, 60),
            word.find_first_of("/*:") == std::string_view::npos ? "" : "; give one address, with no range or port");
    }
    if (auto rest = line; entry_named(take_word(rest))) {
        return failure("give each key or address a line of its own");
    }
    if (!line.starts_with('#')) {
        entry->reason = line.substr(0, line.find_last_not_of(" ,;\"") + 1);
    }
    return entry;
}

/// Suggests the nearest of the names that have the same form as this one: with or without a mode, and a bookmark.
std::string stage_suggestion(std::string_view typed, const Content& content) {
    std::vector<std::string> names;
    const auto add = [&](const std::string& name, const Stage& stage) {
        if (!typed.contains(':')) {
            names.push_back(name);
            return;
        }
        for (const auto& step : stage.steps) {
            if (!step.bookmark.empty()) {
                names.push_back(fmt::format("{}:{}", name, step.bookmark));
            }
        }
    };
    for (const auto& [name, mode] : content.all<Table::mode>()) {
        add(name, content[mode.stages.front()]);
        for (const auto stage : typed.contains('/') ? mode.stages : std::vector<StageRef>{}) {
            add(fmt::format("{}/{}", name, content.name(stage)), content[stage]);
        }
    }
    for (const auto& [name, stage] : content.all<Table::stage>()) {
        add(name, stage);
    }
    return suggestion(typed, std::vector<std::string_view>{names.begin(), names.end()});
}

}  // namespace

Result<std::vector<Ban>> read_list_file(const std::filesystem::path& path) {
    const auto text = path.empty() ? std::string{} : read_text_file(path, max_list_bytes);
    if (!text) {
        return std::unexpected{text.error()};
    }
    std::vector<Ban> entries;
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        auto entry = parse_list_line(clean_text(take_line(rest).substr(0, 1000), 250));
        if (!entry) {
            return failure("{}:{}: {}", path.string(), number, entry.error());
        }
        if (*entry) {
            entries.push_back(std::move(**entry));
        }
        if (entries.size() > max_list_entries) {
            return failure("{}:{}: a list can have at most {} entries", path.string(), number, max_list_entries);
        }
    }
    return entries;
}

std::vector<std::string> content_warnings(const ServerSettings& settings) {
    if (settings.content.empty()) {
        return {};
    }
    auto review = review_content(content_folders(settings.content), find_defects);
    return review ? std::move(review->defects) : std::vector<std::string>{};
}

Result<Policy> load_policy(const ServerSettings& settings) {
    auto content = load_packed_content(settings.content);
    const auto password = settings.password_file.empty() ? std::string{} : read_password_file(settings.password_file);
    auto allowed = read_list_file(settings.allow_file);
    auto bans = read_list_file(settings.bans_file);
    if (!content || !password || !allowed || !bans) {
        return std::unexpected{!content ? settings.with_origin("content", settings.content, content.error())
                               : !password
                                   ? settings.with_origin("password_file", settings.password_file, password.error())
                               : !allowed ? settings.with_origin("allow_file", settings.allow_file, allowed.error())
                                          : settings.with_origin("bans_file", settings.bans_file, bans.error())};
    }
    if (const auto setup = settings.stage.empty() ? Setup{} : setup_named(settings.stage, *content->content); !setup) {
        return std::unexpected{
            settings.with_origin("stage", setup.error() + stage_suggestion(settings.stage, *content->content))};
    }
    return Policy{.content = std::move(*content),
                  .name = settings.name,
                  .max_players = settings.max_players,
                  .max_per_address = settings.max_per_address,
                  .password = *password,
                  .stage = settings.stage,
                  .seed = settings.seed,
                  .allowed = settings.allow_file.empty() ? std::nullopt : std::optional{std::move(*allowed)},
                  .bans = std::move(*bans)};
}

}  // namespace sz
