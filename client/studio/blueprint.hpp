#pragma once

#include "client/splice/datum.hpp"
#include "common/base/fields.hpp"

namespace sz::studio {

/// What a field of the content may hold. It is read off the `serialize` functions, so one form can edit everything.
struct Blueprint {
    enum class Kind {
        flag,
        number,
        choice,     ///< One of `words`.
        reference,  ///< A name from the section `words[0]`.
        tags,
        colour,
        text,
        tuple,    ///< A list of fixed length.
        list,     ///< Of `inner[0]`.
        named,    ///< A table of `inner[0]`, by any names.
        record,   ///< A table of the fields in `inner`.
        variant,  ///< The record of `inner` that its key `kind` names.
    };
    Kind kind{};
    std::string_view name;
    bool optional = false;  ///< Leaving it out means that there is none, not that it has its default.
    bool required = false;
    double low = 0;  ///< A number's limits as files write it, or the limits of a length.
    double high = 0;
    bool whole = false;
    std::string_view unit;
    std::vector<std::string_view> words;
    std::vector<Blueprint> inner;
    Datum usual;  ///< Its default.

    /// A field of a record, or a case of a variant. Null if there is none.
    [[nodiscard]] const Blueprint* find(std::string_view wanted) const;
    /// What lies at the end of a path that exists, through records and collections.
    [[nodiscard]] const Blueprint& at(const KeyPath& path) const;
};

/// Of a whole file.
[[nodiscard]] Blueprint content_blueprint();

/// The least that a file can write for it, within its limits. References name the first that `whole` defines.
[[nodiscard]] Datum starter(const Blueprint& blueprint, const Datum& whole);

}  // namespace sz::studio
