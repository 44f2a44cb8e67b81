#include "client/profile/player_file.hpp"

#include "client/splice/splice.hpp"
#include "common/base/text.hpp"
#include "common/os/files.hpp"

namespace sz {
namespace {

/// Raise it when a release writes something that the one before would misread.
constexpr int file_format = 1;

/// The items of a written list that were rejected. A lone text in place of the list counts as one.
std::vector<Datum> rejected_items(const Datum& written, const Datum& accepted) {
    auto items = written.kind == Datum::Kind::text ? std::vector{written} : written.items;
    std::erase_if(items, [&](const Datum& item) { return !item || std::ranges::count(accepted.items, item) > 0; });
    return items;
}

/// Makes the same changes to `written` as lead from `before` to `after`. No key is removed, nor any item of a list
/// that is not in `accepted`.
void carry_over(Datum& written, const Datum& accepted, const Datum& before, const Datum& after) {
    if (after.kind == Datum::Kind::list) {
        const auto kept = rejected_items(written, accepted);
        written = after;
        std::ranges::copy_if(kept, std::back_inserter(written.items),
                             [&](const Datum& item) { return std::ranges::count(after.items, item) == 0; });
    } else if (after.kind != Datum::Kind::table || (after.keys.empty() && !written)) {
        written = after;
    }
    for (const auto& key : after.keys) {
        if (before[key] != after[key]) {
            carry_over(written.put(key), accepted[key], before[key], after[key]);
        }
    }
}

/// As `carry_over`, but only for the keys that `written` has. It brings `before` up to date for those.
void carry_over_existing(Datum& written, const Datum& accepted, Datum& before, const Datum& after) {
    for (const auto& key : std::vector{written.keys}) {
        if (after[key] && before[key] != after[key]) {
            carry_over(written.put(key), accepted[key], before[key], after[key]);
            before.put(key) = after[key];
        }
    }
}

}  // namespace

Result<PlayerFile> PlayerFile::open(const std::filesystem::path& path) {
    const auto text = is_absent(path) ? std::string{} : read_file(path, max_toml_bytes);
    auto source = text ? SalvagedToml::from(*text, path.string()) : std::unexpected{text.error()};
    if (!source) {
        return std::unexpected{source.error()};
    }
    return PlayerFile{path, std::move(*source)};
}

PlayerFile::PlayerFile(std::filesystem::path path, SalvagedToml source)
    : path_{std::move(path)}, source_{std::move(source)}, table_{source_.table()}, mistakes_{source_.mistakes()} {
    if (const auto* format = table_.get("format"); format != nullptr && format->value_or(0) > file_format) {
        writable_ = failure("{}: this release reads only format {}; the file may be a newer release's",
                            place_of(*format), file_format);
    } else if (format != nullptr && format->value<int>() != file_format) {
        mistakes_.push_back(fmt::format("{}: 'format' must be the number {}", place_of(*format), file_format));
    }
    table_.erase("format");
}

void PlayerFile::adopt_misspelt_sections(const std::vector<std::string>& known_keys) {
    const std::vector<std::string_view> known{known_keys.begin(), known_keys.end()};
    for (const auto& key : datum_of(table_).keys) {
        auto* section = table_.get_as<toml::table>(key);
        const auto meant = probably_meant(clean_text(key, max_name_bytes), known);
        if (section == nullptr || !meant || meant == key) {
            continue;
        }
        mistakes_.push_back(fmt::format("{}: unknown section '{}', which is read as '{}'", place_of(*section),
                                        clean_text(key, max_name_bytes), *meant));
        toml::table adopted;
        adopted.insert(*meant, std::move(*section));
        table_.erase(key);
        merge_into(adopted, table_);
        table_ = std::move(adopted);
    }
}

bool PlayerFile::remove(toml::node& parent, std::span<const toml::node* const> rejected) {
    bool found = false;
    const auto remove_from = [&](auto& children, auto node_at) {
        for (auto child = children.begin(); child != children.end();) {
            toml::node& node = node_at(child);
            const bool inside = remove(node, rejected);
            const bool goes =
                std::ranges::count(rejected, &node) > 0 || (inside && node.is_array() && node.as_array()->empty());
            found = found || inside || goes;
            if (goes) {
                child = children.erase(child);
            } else {
                ++child;
            }
        }
    };
    if (auto* table = parent.as_table()) {
        remove_from(*table, [](auto& entry) -> toml::node& { return entry->second; });
    } else if (auto* array = parent.as_array()) {
        remove_from(*array, [](auto& item) -> toml::node& { return *item; });
    }
    return found;
}

void PlayerFile::reject_unless(std::string_view path, const std::function<Result<>(std::string_view)>& check) {
    std::vector<const toml::node*> rejected;
    const auto check_one = [&](const toml::node& node) {
        if (const auto checked = check(node.value_or(std::string_view{})); !checked) {
            mistakes_.push_back(fmt::format("{}: {}", place_of(node), checked.error()));
            rejected.push_back(&node);
        }
    };
    if (const auto value = table_.at_path(path); value.is_array()) {
        for (const auto& item : *value.as_array()) {
            check_one(item);
        }
    } else if (value) {
        check_one(*value.node());
    }
    remove(table_, rejected);
}

Result<> PlayerFile::write(const Datum& before, const Datum& after) const {
    if (!writable_) {
        return writable_;
    }
    const auto source = is_empty() ? fmt::format(
                                         "# You may edit this file. Strikezone changes only the values that change in "
                                         "the game.\nformat = {}\n",
                                         file_format)
                                   : source_.text();
    const auto accepted = datum_of(table_);
    auto wanted = parse_datum(source).value();
    auto done = is_empty() ? Datum{} : before;
    // A value under a repeated header is the one that counts, so it is the one to change.
    for (auto i = wanted.keys.size(); i-- > 0;) {
        if (const auto key = SalvagedToml::real_key(wanted.keys[i]); key != wanted.keys[i]) {
            carry_over_existing(wanted.items[i], accepted[key], done.put(key), after[key]);
        }
    }
    carry_over(wanted, accepted, done, after);
    const auto text = spliced(source, {}, wanted);
    return text ? write_file(path_, source_.restored(*text), Readers::owner)
                : failure("{}: {}", path_.string(), text.error());
}

}  // namespace sz
