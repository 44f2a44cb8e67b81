#pragma once

#include <map>

#include "client/splice/toml_datum.hpp"

namespace sz {

/// Valid TOML made from a text with syntax errors. Each wrong line has a stand-in, so that the other lines can be read
/// and spliced, and `restored` then puts the wrong ones back as they were written. It is for files
/// with no lists of tables: a [[header]] counts as an error.
class SalvagedToml {
public:
    /// `name` is the file's, for messages. It fails if the text is not UTF-8 at all, or has very many errors.
    [[nodiscard]] static Result<SalvagedToml> from(std::string_view source, const std::string& name);

    /// Its lines have the same numbers as in the source.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Each is "name:line: cause".
    [[nodiscard]] const std::vector<std::string>& mistakes() const { return mistakes_; }

    /// What the text means. The keys under a repeated header count as if they stood under the first, and win.
    [[nodiscard]] toml::table table() const;
    /// In `text`, a repeated header has a stand-in with another name. This gives the name that a top-level key has in
    /// `table`.
    [[nodiscard]] static std::string_view real_key(std::string_view key);

    /// `text`, or the result of a splice of it, with the source's wrong lines and line ends.
    [[nodiscard]] std::string restored(std::string text) const;

private:
    [[nodiscard]] Result<toml::table> parse_first(std::size_t count) const;
    [[nodiscard]] std::string joined(std::size_t count) const;
    [[nodiscard]] bool set_aside_cause_of(const std::string& error);
    [[nodiscard]] std::string stand_in_name(std::string_view name, std::size_t index) const;
    void set_aside(std::size_t index, std::string_view cause);

    std::string name_;
    std::vector<std::string> lines_;                  ///< With their line ends, and with the stand-ins.
    std::map<std::size_t, std::string> wrong_lines_;  ///< By index, without their line ends.
    std::string text_;
    std::vector<std::string> mistakes_;
    bool has_byte_order_mark_ = false;
    bool has_cr_line_ends_ = false;
};

/// Moves the values of `more` into `target` and its tables, in place of any with the same keys.
void merge_into(toml::table& target, toml::table& more);

/// The cause in "name:line: cause".
[[nodiscard]] std::string_view cause_in(std::string_view mistake, std::string_view name);

}  // namespace sz
