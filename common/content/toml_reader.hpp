#pragma once

#include <cmath>
#include <functional>
#include <span>

#include <cereal/cereal.hpp>

#include "common/content/refs.hpp"
#include "common/content/toml_file.hpp"

namespace sz {

/// More would not be read, and finding what each one meant takes time.
inline constexpr std::size_t max_mistakes = 100;

/// A cereal archive that fills a structure from TOML, by the names and limits in its `serialize` function. A key may
/// be left out if the field's default is within its limits. It goes on after a mistake, to report them together.
class TomlReader : public cereal::InputArchive<TomlReader, cereal::AllowEmptyClassElision> {
public:
    /// The names that references may use, by table.
    using Names = std::array<std::vector<std::string_view>, std::tuple_size_v<TableSizes>>;

    explicit TomlReader(Names names = {});

    /// Each is "file:line: cause".
    [[nodiscard]] const std::vector<std::string>& mistakes() const { return mistakes_; }
    /// The values that the mistakes are about. Of a list that is too long, these are the items beyond its limit.
    [[nodiscard]] const std::vector<const toml::node*>& rejected() const { return rejected_; }

    template <class T>
    void read(const toml::node& node, T& value) {
        read(node, "the file", value, OwnLimits{});
    }

    template <class T, class Limits>
    void field(std::string_view name, T& value, Limits limits) {
        scope_->known.push_back(name);
        if (const auto* node = scope_->table->get(name)) {
            read(*node, name, value, limits);
        } else if (!acceptable(value, limits)) {
            scope_->missing.push_back(name);
        }
    }

private:
    struct Scope {
        const toml::table* table = nullptr;
        std::vector<std::string_view> known;
        std::vector<std::string_view> missing;
    };

    template <class T, class Limits>
    bool acceptable(T& value, Limits limits) {
        if constexpr (Scalar<T>) {
            return limits_of<T>(limits, sizes_).holds(to_raw(value));
        } else if constexpr (is_a<Limits, Count>) {
            return limits.size.holds(std::ssize(value));
        } else if constexpr (is_a<T, Vec2> || is_a<T, Vec3>) {
            return acceptable(value.x, limits);
        } else if constexpr (is_a<T, std::optional> || is_array<T>) {
            return true;
        } else if constexpr (is_a<T, std::variant>) {
            return false;
        } else {
            const toml::table empty;
            return fields_in(empty, [&] { (*this)(value); }).missing.empty();
        }
    }

    template <Scalar T>
    std::optional<std::int64_t> scalar(const toml::node& node, std::string_view name, Range range) {
        if constexpr (std::is_same_v<T, bool>) {
            return boolean(node, name);
        } else if constexpr (Reference<T>) {
            return word(node, name_of(T::table), names_[static_cast<std::size_t>(T::table)]);
        } else if constexpr (Choice<T>) {
            return word(node, name, names_of(T{}));
        } else if constexpr (std::is_same_v<T, Tags>) {
            return tags(node, name);
        } else if constexpr (std::is_same_v<T, Colour>) {
            return colour(node, name);
        } else if constexpr (std::is_same_v<T, Ticks>) {
            return number(node, name, range, ticks_per_second);
        } else if constexpr (is_a<T, Quantity>) {
            return number(node, name, range, T::scale);
        } else {
            return number(node, name, range, std::nullopt);
        }
    }

    template <class T, class Limits>
    void read(const toml::node& node, std::string_view name, T& value, Limits limits) {
        if (has_given_up()) {
            return;
        }
        if constexpr (Scalar<T>) {
            if (const auto raw = scalar<T>(node, name, limits_of<T>(limits, sizes_))) {
                value = from_raw<T>(*raw);
            }
        } else if constexpr (is_a<T, std::optional>) {
            read(node, name, value.emplace(), limits);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = text(node, name, limits.size);
        } else if constexpr (is_a<T, std::vector>) {
            read_list(node, name, value, limits);
        } else if constexpr (is_a<T, Vec2>) {
            read_each(node, name, std::array{&value.x, &value.y}, limits);
        } else if constexpr (is_a<T, Vec3>) {
            read_each(node, name, std::array{&value.x, &value.y, &value.z}, limits);
        } else if constexpr (is_array<T>) {
            std::array<typename T::value_type*, std::tuple_size_v<T>> places{};
            std::ranges::transform(value, places.begin(), [](auto& each) { return &each; });
            read_each(node, name, places, limits);
        } else {
            read_table(node, name, [&] { read_fields(value); });
        }
    }

    template <class T, std::size_t size, class Limits>
    void read_each(const toml::node& node, std::string_view name, std::array<T*, size> places, Limits limits) {
        if (const auto* items = array(node, name, {size, size})) {
            for (std::size_t i = 0; i < size; ++i) {
                read((*items)[i], name, *places[i], limits);
            }
        }
    }

    template <class T, class Inner>
    void read_list(const toml::node& node, std::string_view name, std::vector<T>& items, Count<Inner> limits) {
        items.clear();
        if constexpr (is_a<T, Named>) {
            for (const auto& [key, item] : entries(node, name, limits.size)) {
                items.push_back({std::string{key}, {}});
                read(*item, key, items.back().value, limits.inner);
            }
        } else if (const auto* nodes = array(node, name, limits.size)) {
            for (const auto& item : *nodes) {
                read(item, name, items.emplace_back(), limits.inner);
            }
        }
    }

    template <class T>
    void read_fields(T& value) {
        (*this)(value);
    }

    /// The key `kind` says which alternative the table holds.
    template <class... Cases>
    void read_fields(std::variant<Cases...>& value) {
        if (const auto index = kind(kinds_of(value))) {
            select(value, *index);
            std::visit([&](auto& chosen) { (*this)(chosen); }, value);
        }
    }

    [[nodiscard]] bool has_given_up() const { return mistakes_.size() >= max_mistakes; }
    void complain(const toml::node& node, std::string_view cause);
    Scope fields_in(const toml::table& table, const std::function<void()>& visit);
    void read_table(const toml::node& node, std::string_view name, const std::function<void()>& visit);
    std::optional<std::int64_t> kind(std::span<const std::string_view> kinds);
    std::optional<std::int64_t> boolean(const toml::node& node, std::string_view name);
    std::optional<std::int64_t> word(const toml::node& node, std::string_view what,
                                     std::span<const std::string_view> choices);
    std::optional<std::int64_t> tags(const toml::node& node, std::string_view name);
    std::optional<std::int64_t> colour(const toml::node& node, std::string_view name);
    /// With no scale, only whole numbers are accepted.
    std::optional<std::int64_t> number(const toml::node& node, std::string_view name, Range range,
                                       std::optional<double> scale);
    std::string text(const toml::node& node, std::string_view name, Range size);
    const toml::array* array(const toml::node& node, std::string_view name, Range size);
    std::vector<std::pair<std::string_view, const toml::node*>> entries(const toml::node& node, std::string_view name,
                                                                        Range size);

    Names names_;
    TableSizes sizes_{};
    Scope* scope_ = nullptr;
    std::vector<std::string> mistakes_;
    std::vector<const toml::node*> rejected_;
};

}  // namespace sz
