#include "client/splice/splice.hpp"

#include <optional>
#include <ranges>

#include "client/splice/lines.hpp"
#include "client/splice/outline.hpp"
#include "common/content/toml_file.hpp"

namespace sz {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// A list of tables gets a line for each, unless it is inside braces.
std::string pair_text(std::string_view key, const Datum& value, bool enclosed) {
    if (enclosed || value.kind != Datum::Kind::list || value.item(0).kind != Datum::Kind::table) {
        return fmt::format("{} = {}", key, literal_of(value));
    }
    auto text = fmt::format("{} = [\n", key);
    for (const auto& item : value.items) {
        text += fmt::format("    {},\n", literal_of(item));
    }
    return text + "]";
}

class Splicer {
public:
    explicit Splicer(std::string& text) : text_{text}, crlf_{text.contains("\r\n")}, pieces_{outline_of(text)} {}

    void assign(const KeyPath& path, const Datum& before, const Datum& after) {
        const auto* piece = find(path);
        const bool same_shape = before.kind == after.kind && (piece != nullptr || !after.items.empty());
        if (before == after) {
            return;
        }
        if (!after) {
            erase(path);
        } else if (same_shape && after.kind == Datum::Kind::table) {
            assign_table(path, before, after);
        } else if (same_shape && after.kind == Datum::Kind::list) {
            assign_list(path, before.items, after.items);
        } else if (piece != nullptr && !piece->is_header()) {
            replace(piece->value, piece->end, literal_of(after));
        } else {
            erase(path);
            add(path, after);
        }
    }

    /// At the end of the text, after a blank line.
    void append(std::string_view section) {
        const bool empty = text_.size() == line_start(text_, 0);
        replace(text_.size(), text_.size(),
                fmt::format("{}{}\n",
                            empty                   ? ""
                            : text_.ends_with('\n') ? "\n"
                                                    : "\n\n",
                            section));
    }

private:
    void assign_table(const KeyPath& path, const Datum& before, const Datum& after) {
        for (const auto& key : after.keys) {
            assign(below(path, key), before[key], after[key]);
        }
        for (const auto& key : before.keys) {
            if (std::ranges::count(after.keys, key) == 0) {
                erase(below(path, key));
            }
        }
    }

    /// What is the same at the end is left alone, so an insertion or a removal moves no comment to another item.
    void assign_list(const KeyPath& path, const std::vector<Datum>& before, const std::vector<Datum>& after) {
        auto had = before.size();
        auto wanted = after.size();
        for (; had > 0 && wanted > 0 && before[had - 1] == after[wanted - 1]; --had) {
            --wanted;
        }
        for (std::size_t i = 0; i < wanted; ++i) {
            if (i < had) {
                assign(below(path, i), before[i], after[i]);
            } else {
                insert(path, i, after[i]);
            }
        }
        for (; had > wanted; --had) {
            erase(below(path, had - 1));
        }
    }

    [[nodiscard]] const Piece* find(const KeyPath& path) const {
        const auto found = std::ranges::find(pieces_, path, &Piece::path);
        return found == pieces_.end() ? nullptr : &*found;
    }

    /// The end of the last line that holds any part of a table.
    [[nodiscard]] std::optional<std::size_t> end_of(const KeyPath& path) const {
        std::optional<std::size_t> end;
        for (const auto& piece : pieces_) {
            if (lies_in(piece.path, path)) {
                end = std::max(end.value_or(0), line_end(text_, piece.end));
            }
        }
        return end;
    }

    /// A new line that starts as far in as a piece's does.
    [[nodiscard]] std::string line_like(const Piece& piece) const {
        const auto start = line_start(text_, piece.begin);
        return fmt::format("\n{}", text_.substr(start, past_blanks(text_, start) - start));
    }

    [[nodiscard]] bool starts_line(const Piece& piece) const {
        return past_blanks(text_, line_start(text_, piece.begin)) == piece.begin;
    }

    /// The keys from `first` on, without the places in lists of tables, which headers leave out.
    [[nodiscard]] std::string dotted(const KeyPath& path, std::size_t first = 0) const {
        std::string keys;
        KeyPath outer;
        for (const auto& key : path) {
            outer.push_back(key);
            const auto* piece = find(outer);
            if (outer.size() > first && (piece == nullptr || piece->kind != Piece::Kind::listed_header)) {
                keys += fmt::format("{}{}", keys.empty() ? "" : ".", key_literal(key));
            }
        }
        return keys;
    }

    /// A table that holds tables, such as a song's tracks, gets a header too: one line might not hold it.
    [[nodiscard]] static std::string section_text(const std::string& name, const Datum& table, bool listed = false) {
        auto text = listed ? fmt::format("[[{}]]", name) : fmt::format("[{}]", name);
        std::string inner;
        for (const auto& key : table.keys) {
            if (!table[key].keys.empty() && table[key].item(0).kind == Datum::Kind::table) {
                inner += "\n\n" + section_text(fmt::format("{}.{}", name, key_literal(key)), table[key]);
            } else {
                text += fmt::format("\n{}", pair_text(key_literal(key), table[key], false));
            }
        }
        return text + inner;
    }

    void add_section(const KeyPath& after, const std::string& section) {
        if (const auto end = end_of(after)) {
            replace(*end, *end, "\n\n" + section);
        } else {
            append(section);
        }
    }

    void add_above_headers(const std::string& pair) {
        if (pieces_.empty()) {
            append(pair);
        } else {
            const auto at = comments_start(text_, pieces_.front().begin);
            replace(at, at, pair + "\n\n");
        }
    }

    /// Adds a key that is not there.
    void add(const KeyPath& path, const Datum& value) {
        const KeyPath outer{path.begin(), path.end() - 1};
        const Piece* neighbour = nullptr;
        bool among_headers = false;
        for (const auto& piece : pieces_) {
            if (piece.path.size() > outer.size() && lies_in(piece.path, outer)) {
                among_headers = among_headers || (piece.is_header() && piece.path.size() == path.size());
                neighbour = piece.kind == Piece::Kind::pair && piece.scope <= outer.size() ? &piece : neighbour;
            }
        }
        const auto* home = find(outer);
        const bool nested =
            outer.empty() || (value.item(0).kind == Datum::Kind::table && home != nullptr && home->is_header());
        if (value.kind == Datum::Kind::table &&
            (nested || (neighbour == nullptr && (among_headers || home == nullptr)))) {
            add_section(outer, section_text(dotted(path), value));
        } else if (neighbour != nullptr) {
            const auto at = neighbour->enclosed ? neighbour->end : line_end(text_, neighbour->end);
            replace(at, at,
                    (neighbour->enclosed ? ", " : line_like(*neighbour)) +
                        pair_text(dotted(path, neighbour->scope), value, neighbour->enclosed));
        } else if (const auto pair = pair_text(key_literal(path.back()), value, home != nullptr && !home->is_header());
                   outer.empty()) {
            add_above_headers(pair);
        } else if (home == nullptr) {
            add_section(outer, fmt::format("[{}]\n{}", dotted(outer), pair));
        } else if (home->is_header()) {
            replace(line_end(text_, home->end), line_end(text_, home->end), line_like(*home) + pair);
        } else {
            replace(home->value, home->end, fmt::format("{{ {} }}", pair));
        }
    }

    void insert(const KeyPath& list, std::size_t index, const Datum& value) {
        const auto* neighbour = find(below(list, index == 0 ? 0 : index - 1));
        const auto literal = literal_of(value);
        if (neighbour == nullptr) {
            const auto at = find(list)->value + 1;
            replace(at, at, literal);
        } else if (neighbour->is_header()) {
            const auto section = section_text(dotted(list), value, true);
            if (const auto at = comments_start(text_, neighbour->begin); index == 0) {
                replace(at, at, section + "\n\n");
            } else {
                add_section(KeyPath{neighbour->path}, section);
            }
        } else if (index == 0) {
            replace(neighbour->begin, neighbour->begin,
                    fmt::format("{},{}", literal, starts_line(*neighbour) ? line_like(*neighbour) : " "));
        } else if (const auto comma = comma_after(*neighbour);
                   starts_line(*neighbour) && ends_line(text_, comma.value_or(neighbour->end))) {
            const auto end = line_end(text_, neighbour->end);
            replace(neighbour->end, end,
                    fmt::format("{}{}{}{}{}", comma ? "" : ",", text_.substr(neighbour->end, end - neighbour->end),
                                line_like(*neighbour), literal, comma ? "," : ""));
        } else {
            replace(neighbour->end, neighbour->end, (value.kind == Datum::Kind::table ? ",\n    " : ", ") + literal);
        }
    }

    /// The place just past it.
    [[nodiscard]] std::optional<std::size_t> comma_after(const Piece& piece) const {
        const auto at = text_.find_first_not_of(" \t\r\n", piece.end);
        return piece.enclosed && at != nowhere && text_[at] == ',' ? std::optional{at + 1} : std::nullopt;
    }

    void erase(const KeyPath& path) {
        std::vector<Piece> outermost;
        for (const auto& piece : pieces_) {
            if (lies_in(piece.path, path) && (outermost.empty() || piece.begin >= outermost.back().end)) {
                outermost.push_back(piece);
            }
        }
        for (const auto& piece : std::views::reverse(outermost)) {
            const auto comma = comma_after(piece);
            auto begin = piece.begin;
            auto end = comma.value_or(piece.end);
            if (starts_line(piece) && ends_line(text_, end)) {
                begin = line_start(text_, begin);
                end = next_line(text_, end);
                if (piece.is_header() && begin > line_start(text_, 0) &&
                    line_end(text_, line_start(text_, begin - 1)) == line_start(text_, begin - 1)) {
                    begin = line_start(text_, begin - 1);  // The blank line that set it apart.
                }
            } else if (comma && !ends_line(text_, end)) {
                end = past_blanks(text_, end);
            } else if (!starts_line(piece)) {
                begin = text_.find_last_not_of(" \t", begin - 1) + 1;
                begin -= !comma && text_[begin - 1] == ',' ? 1 : 0;
            }
            text_.erase(begin, end - begin);
        }
        outline_again();
    }

    /// `words` end their lines plainly, and get the file's own line ends here.
    void replace(std::size_t begin, std::size_t end, std::string_view words) {
        std::string fitted;
        for (const char each : words) {
            fitted += each == '\n' && crlf_ ? "\r\n" : each == '\r' ? "" : std::string{each};
        }
        text_.replace(begin, end - begin, fitted);
        outline_again();
    }

    /// Throws if the last change left no valid TOML.
    void outline_again() {
        std::ignore = parse_datum(text_).value();
        pieces_ = outline_of(text_);
    }

    std::string& text_;
    bool crlf_;
    std::vector<Piece> pieces_;
};

template <class Change>
Result<std::string> changed(std::string toml, const KeyPath& path, const Datum& value, Change change) {
    const bool ends_with_cr = has_cr_line_ends(toml);
    toml = with_toml_line_ends(std::move(toml));
    try {
        const auto before = parse_datum(toml).value();
        Splicer splicer{toml};
        change(splicer, before.at(path));
        if (parse_datum(toml).value().at(path) == value) {
            std::ranges::replace(toml, '\n', ends_with_cr ? '\r' : '\n');
            return toml;
        }
        return failure("this change does not fit the way the file is written; make it in the text");
    } catch (const std::bad_expected_access<std::string>& error) {
        return failure("the file would not be valid ({}); make this change in the text", error.error());
    }
}

}  // namespace

Result<std::string> spliced(std::string toml, const KeyPath& path, const Datum& value) {
    return changed(std::move(toml), path, value,
                   [&](Splicer& splicer, const Datum& before) { splicer.assign(path, before, value); });
}

Result<std::string> with_copy(std::string toml, std::string_view source, const KeyPath& path) {
    const auto original = parse_datum(source);
    if (!original) {
        return std::unexpected{original.error()};
    }
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    bool copying = false;
    for (const auto& piece : outline_of(source)) {
        if (piece.is_header() && !std::exchange(copying, lies_in(piece.path, path)) && copying) {
            runs.emplace_back(comments_start(source, piece.begin), 0);
        }
        if (copying) {
            runs.back().second = std::max(runs.back().second, line_end(source, piece.end));
        }
    }
    return changed(std::move(toml), path, original->at(path), [&](Splicer& splicer, const Datum& before) {
        for (const auto& [begin, end] : runs) {
            splicer.append(source.substr(begin, end - begin));
        }
        if (runs.empty()) {
            splicer.assign(path, before, original->at(path));
        }
    });
}

}  // namespace sz
