#pragma once

#include <algorithm>
#include <tuple>

#include "common/content/enemy.hpp"
#include "common/content/mode.hpp"
#include "common/content/rules.hpp"
#include "common/content/sound.hpp"
#include "common/content/stage.hpp"

namespace sz {

template <class T>
using Definitions = std::vector<Named<T>>;

/// Every definition of a game, compiled to integers. It never changes once it is loaded.
struct Content {
    /// In the order of `Table`.
    std::tuple<Definitions<Tag>, Definitions<Mesh>, Definitions<Sky>, Definitions<Sound>, Definitions<Song>,
               Definitions<Path>, Definitions<Weapon>, Definitions<Enemy>, Definitions<Formation>, Definitions<Boss>,
               Definitions<Stage>, Definitions<Upgrade>, Definitions<Difficulty>, Definitions<Mode>>
        tables;
    Rules rules;
    Looks looks;
    SoundBank sounds;

    template <Table table>
    [[nodiscard]] const auto& all() const {
        return std::get<static_cast<std::size_t>(table)>(tables);
    }
    template <Table table>
    [[nodiscard]] const auto& operator[](Ref<table> ref) const {
        return all<table>()[ref.index].value;
    }
    template <Table table>
    [[nodiscard]] const std::string& name(Ref<table> ref) const {
        return all<table>()[ref.index].name;
    }
    template <Table table>
    [[nodiscard]] std::optional<Ref<table>> find(std::string_view wanted) const {
        const auto& entries = all<table>();
        const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return entry.name == wanted; });
        return found == entries.end() ? std::nullopt : std::optional{from_raw<Ref<table>>(found - entries.begin())};
    }

    [[nodiscard]] TableSizes sizes() const {
        return std::apply([](const auto&... each) { return TableSizes{static_cast<int>(each.size())...}; }, tables);
    }

    template <class Archive>
    void serialize(Archive& archive) {
        std::size_t index = 0;
        const auto one_table = [&](auto& entries) {
            const auto table = static_cast<Table>(index++);
            archive(list(name_of(table), entries, {0, table == Table::tag ? max_tags : max_definitions}));
        };
        std::apply([&](auto&... each) { (one_table(each), ...); }, tables);
        archive(field("rules", rules), field("looks", looks), field("sounds", sounds));
    }
};

/// The place of a name in a list of named things, such as a boss's parts.
template <class T>
[[nodiscard]] std::optional<int> index_of(const std::vector<Named<T>>& entries, std::string_view name) {
    const auto found = std::ranges::find(entries, name, &Named<T>::name);
    return found == entries.end() ? std::nullopt : std::optional{static_cast<int>(found - entries.begin())};
}

}  // namespace sz
