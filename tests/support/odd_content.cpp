#include "tests/support/odd_content.hpp"

#include "common/content/validate.hpp"
#include "tests/support/content.hpp"
#include "tests/support/scramble.hpp"

namespace sz {
namespace {

/// Takes back whichever changes make the content fail its checks.
template <class Definition>
void scramble_table(Content& content, Definitions<Definition>& table, Random& random) {
    const auto before = table;
    Scrambler scrambler{random, content.sizes()};
    for (auto& entry : table) {
        scrambler.one_in = any_rarity(random);
        scrambler.change(entry);
    }
    for (const auto& flaw : validate(content)) {
        if (const auto index = index_of(table, flaw.name)) {
            table[*index] = before[*index];
        }
    }
    if (!validate(content).empty()) {
        table = before;
    }
}

}  // namespace

Content odd_content(Random& random) {
    auto content = game_content();
    Scrambler scrambler{random, content.sizes(), any_rarity(random)};
    scrambler(content.rules, content.looks, content.sounds);
    if (!validate(content).empty()) {
        content.rules = game_content().rules;
    }
    std::apply([&](auto&... tables) { (scramble_table(content, tables, random), ...); }, content.tables);
    return content;
}

}  // namespace sz
