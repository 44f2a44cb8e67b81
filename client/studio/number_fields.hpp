#pragma once

#include <map>

#include "client/studio/blueprint.hpp"

namespace sz::studio {

/// The form's fields for numbers, which are dragged or typed. What is typed counts once the field is left, and only if
/// `parse_typed_number` reads it.
class NumberFields {
public:
    /// `path` tells the field from the others.
    void edit(const Blueprint& blueprint, const KeyPath& path, Datum& value, float width);
    /// Says why the last entries in the fields at or under `path` were refused.
    void show_errors(const KeyPath& path) const;

    /// Makes what is being typed count in the next `edit`, as it must before saving or playing.
    void finish_typing();
    /// The latest refusal, once.
    [[nodiscard]] std::optional<std::string> take_refusal() { return std::exchange(refusal_, {}); }
    /// For when other fields are about to be shown.
    void clear() { entries_.clear(); }

private:
    struct Entry {
        std::optional<std::string> text;  ///< While it is being typed.
        bool finished = false;
        std::string error;
    };

    std::map<KeyPath, Entry> entries_;
    std::optional<std::string> refusal_;
};

}  // namespace sz::studio
