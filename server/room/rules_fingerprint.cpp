#include "server/room/rules_fingerprint.hpp"

#include <map>
#include <set>

#include <fmt/ranges.h>

#include "common/replay/reel.hpp"
#include "common/secure/keys.hpp"
#include "common/wire/walk.hpp"

namespace sz {
namespace {

/// Fields that cannot change how a run goes. `mode` and `difficulty` are the rules' defaults for a new room.
constexpr auto ignored_fields = words("title", "text", "say", "bookmark", "model", "wreck", "scenery", "sway", "scroll",
                                      "sky", "song", "look", "voice", "death", "charge", "sound", "mode", "difficulty");

/// An archive that writes out definitions with all that they refer to. It leaves out their names and their places in
/// the tables, which an unrelated definition would shift.
class DefinitionWriter {
public:
    static constexpr bool loading = false;
    std::string text;

    explicit DefinitionWriter(const Content& content) : content_{content} {}

    template <class... Items>
    void operator()(Items&&... items) {
        (items.serialize(*this), ...);
    }

    template <class T, class Limits>
    void field(std::string_view name, T& value, Limits limits) {
        if (std::ranges::count(ignored_fields, name) == 0) {
            walk(*this, value, limits);
        }
    }

    template <Scalar T>
    void scalar(T value, Range /*range*/) {
        if constexpr (Reference<T>) {
            write(value);
        } else if constexpr (std::is_same_v<T, Tags>) {
            write_tags(value);
        } else {
            text += std::to_string(to_raw(value)) + ' ';
        }
    }

    /// A definition is numbered and written out where it is first met. After that its number stands for it.
    template <Table table>
    void write(Ref<table> ref) {
        const auto [entry, is_new] = numbers_.try_emplace({table, ref.index}, numbers_.size());
        text += fmt::format("#{} ", entry->second);
        if (is_new) {
            (*this)(const_cast<std::remove_cvref_t<decltype(content_[ref])>&>(content_[ref]));
        }
    }

    [[nodiscard]] static TableSizes sizes() { return {}; }
    [[nodiscard]] static bool failed() { return false; }

private:
    void write_tags(Tags tags) {
        std::set<std::string_view> names;
        const auto& all = content_.all<Table::tag>();
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (tags.any_of({1U << i})) {
                names.insert(all[i].name);
            }
        }
        text += fmt::format("[{}] ", fmt::join(names, " "));
    }

    const Content& content_;
    std::map<std::pair<Table, int>, std::size_t> numbers_;
};

}  // namespace

std::optional<std::string> rules_fingerprint(const Content& content, std::string_view mode_name,
                                             std::string_view difficulty_name) {
    const auto mode = content.find<Table::mode>(mode_name);
    const auto difficulty = content.find<Table::difficulty>(difficulty_name);
    if (!mode || !difficulty) {
        return std::nullopt;
    }
    DefinitionWriter writer{content};
    writer(Rules{content.rules});
    writer.write(*difficulty);
    writer.write(*mode);
    for (int i = 0; content[*mode].upgrades && i < std::ssize(content.all<Table::upgrade>()); ++i) {
        writer.write(from_raw<UpgradeRef>(i));
    }
    const auto hash = sha256(bytes_of(writer.text));
    return fmt::format("{}-{:02x}", rules_version, fmt::join(std::span{hash}.first(8), ""));
}

}  // namespace sz
