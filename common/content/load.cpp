#include "common/content/load.hpp"

#include <set>

#include "common/content/toml_reader.hpp"
#include "common/content/validate.hpp"
#include "common/os/files.hpp"

namespace sz {

namespace fs = std::filesystem;

namespace {

using Mistakes = std::vector<std::string>;

/// Sorted, so that the result does not depend on the file system. Editors' hidden files are passed over.
std::set<fs::path> toml_files(const fs::path& folder, Mistakes& mistakes) {
    std::set<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != end(entry); entry.increment(error)) {
        const auto& path = entry->path();
        if ((path.extension() == ".toml" || path.extension() == ".TOML") &&
            !path.filename().string().starts_with('.')) {
            files.insert(path);
        }
    }
    if (error || files.empty()) {
        mistakes.push_back(fmt::format("{}: {}", folder.string(), error ? error.message() : "it holds no .toml file"));
    }
    return files;
}

/// Moves a file's sections into the whole. `defined` holds what this folder has defined so far.
void merge(toml::table& whole, toml::table& file, std::set<std::string>& defined, Mistakes& mistakes) {
    for (auto&& [section, node] : file) {
        auto* target = whole.get_as<toml::table>(section);
        if (!node.is_table()) {
            mistakes.push_back(
                fmt::format("{}: '{}' must stand under a header such as [enemy.name]", place_of(node), section.str()));
            continue;
        }
        for (auto&& [name, definition] : *node.as_table()) {
            const auto full_name = fmt::format("{}.{}", section.str(), name.str());
            if (!defined.insert(full_name).second) {
                mistakes.push_back(fmt::format("{}: '{}' is also defined at {}", place_of(definition), full_name,
                                               place_of(*target->get(name))));
            } else if (target != nullptr) {
                target->insert_or_assign(name, std::move(definition));
            }
        }
        if (target == nullptr) {
            whole.insert(section, std::move(node));
        }
    }
}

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

}  // namespace

std::expected<Content, Mistakes> check_content(std::span<const fs::path> folders) {
    Mistakes mistakes;
    toml::table whole;
    for (const auto& folder : folders) {
        std::set<std::string> defined;
        for (const auto& path : toml_files(folder, mistakes)) {
            if (auto file = parse_toml_file(path)) {
                merge(whole, *file, defined, mistakes);
            } else {
                mistakes.push_back(file.error());
            }
        }
    }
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
        mistakes.push_back(fmt::format("{}: {}", place_of(node_of(whole, flaw)), describe(flaw)));
    }
    if (!mistakes.empty()) {
        return std::unexpected{mistakes};
    }
    return content;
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
