#include "common/content/toml_file.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "common/base/text.hpp"
#include "common/os/files.hpp"

namespace sz {
namespace {

constexpr std::size_t max_line_bytes = 2000;
/// toml++ limits brackets to 256 levels, but not dots, and recurses once for each.
constexpr std::size_t max_key_parts = 8;
/// It also keeps the tables that headers and dots make in plain lists, which it searches again for each key.
constexpr std::size_t max_named_tables = 20000;

/// How many bytes the comment or string at the start of `text` takes.
std::size_t length_of_prose(std::string_view text) {
    const char opener = text.front();
    const bool triple = opener != '#' && text.starts_with(std::string(3, opener));
    const auto quotes = text.substr(0, triple ? 3 : 1);
    for (auto at = quotes.size(); at < text.size(); at += opener == '"' && text[at] == '\\' ? 2 : 1) {
        if (text[at] == '\n' && !triple) {
            return at;
        }
        if (opener != '#' && text.substr(at).starts_with(quotes)) {
            return triple ? std::min(text.find_first_not_of(opener, at), text.size()) : at + 1;
        }
    }
    return text.size();
}

/// The same lines, with blanks in place of comments and strings.
std::string syntax_of(std::string_view text) {
    constexpr std::string_view openers = "#\"'";
    std::string syntax{text};
    for (auto at = text.find_first_of(openers); at < text.size(); at = text.find_first_of(openers, at)) {
        for (const auto end = at + length_of_prose(text.substr(at)); at < end; ++at) {
            syntax[at] = text[at] == '\n' ? '\n' : ' ';
        }
    }
    return syntax;
}

/// `text` starts with a character that is not ASCII, outside quotes. A web page or word processor usually put it there.
std::string describe_stray(std::string_view text) {
    const auto length = 1 + std::countl_one(static_cast<unsigned char>(text.front() << 1));
    const auto character = text.substr(0, length);
    if (clean_text(character, character.size()).empty()) {
        return "there is a no-break or invisible space here; type the blanks again";
    }
    if (std::string_view{"“”„‘’«»"}.contains(character)) {
        return fmt::format("{} is a curly quote; use \" instead", character);
    }
    return fmt::format("{} can stand only in quotes or in a comment", character);
}

/// Refuses what toml++ would take long over, crash on or explain badly. It adds to the file's count of `tables`.
Result<> screen_line(std::string_view line, std::size_t& tables) {
    if (line.size() > max_line_bytes) {
        return failure("the line is longer than {} bytes; a list can be broken after any comma", max_line_bytes);
    }
    const bool header = trimmed(line).starts_with('[') && line.contains(']') && !line.contains(',');
    tables += header ? 1 : 0;
    std::size_t dots = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if ((line[at] & 0x80) != 0) {
            return std::unexpected{describe_stray(line.substr(at))};
        }
        if (line[at] == '.' && ++dots >= max_key_parts) {
            return failure("a key can have at most {} parts", max_key_parts);
        }
        tables += line[at] == (header ? ']' : '=') ? dots : 0;
        dots = line[at] == '=' || line[at] == ',' || line[at] == ']' ? 0 : dots;
    }
    if (tables > max_named_tables) {
        return failure("a file can have at most {} headers and dots in keys; split it", max_named_tables);
    }
    return {};
}

/// toml++ says what it saw. This says what to write, chosen by its words, as its errors have no codes.
std::string_view advice_for(std::string_view description) {
    constexpr std::string_view backslash = "write a backslash twice, and paths with /";
    constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"nested value depth", "use fewer brackets"},
        {"escape sequence", backslash},
        {"unicode scalar", backslash},
        {"cannot redefine", "it is given twice"},
        {"cannot insert", "it is given twice"},
        {"expected '='", "write key = value"},
        {"root table", "each line is a [header], key = value or a # comment, saved as plain text"},
        {"table header", "write it like [kind.my_name], on a line of its own"},
        {"inline table", "{ } must close on its line, with commas only between its keys"},
        {"array: expected comma", "a comma or ] is missing, here or on the line before"},
        {"array: encountered end", "a ] is missing"},
        {"string", "the text must end with the straight quote that began it"},
    });
    const auto* found = std::ranges::find_if(advice, [&](const auto& row) { return description.contains(row.first); });
    return found != advice.end() ? found->second
                                 : "a value is \"text in quotes\", true, false, or a number such as 1000 or 0.5";
}

}  // namespace

std::string with_toml_line_ends(std::string text) {
    for (auto at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        const auto rest = std::string_view{text}.substr(at + 1);
        if (!rest.starts_with('\n')) {
            // Converting CR LF a second time gives CR CR LF, which is still one line end.
            text[at] = rest.starts_with("\r\n") ? ' ' : '\n';
        }
    }
    return text;
}

Result<toml::table> parse_toml(std::string_view source, const std::string& name) {
    const auto text = with_toml_line_ends(std::string{source});
    const auto syntax = syntax_of(without_byte_order_mark(text));
    std::string_view rest = syntax;
    std::size_t tables = 0;
    for (int number = 1; !rest.empty(); ++number) {
        if (const auto screened = screen_line(take_line(rest), tables); !screened) {
            return failure("{}:{}: {}", name, number, screened.error());
        }
    }
    try {
        return toml::parse(text, name);
    } catch (const toml::parse_error& error) {
        const auto description = error.description();
        const auto colon = description.find(": ");  // It ends a preamble, such as "Error while parsing value".
        return failure("{}:{}: {}; {}", name, error.source().begin.line,
                       clean_text(description.substr(colon == std::string_view::npos ? 0 : colon + 1), 200),
                       advice_for(description));
    }
}

Result<toml::table> parse_toml_file(const std::filesystem::path& path) {
    const auto text = read_text_file(path, max_toml_bytes);
    return text ? parse_toml(*text, path.string()) : std::unexpected{text.error()};
}

std::string place_of(const toml::node& node) {
    const auto& source = node.source();
    return source.path ? fmt::format("{}:{}", *source.path, source.begin.line) : "content";
}

std::vector<std::pair<std::string_view, const toml::node*>> entries_of(const toml::table& table) {
    std::vector<std::pair<std::string_view, const toml::node*>> entries;
    for (const auto& [key, node] : table) {
        entries.emplace_back(key.str(), &node);
    }
    std::ranges::sort(entries, {}, [](const auto& entry) {
        const auto& source = entry.second->source();
        return std::tuple{source.path ? std::string_view{*source.path} : "", source.begin.line, source.begin.column};
    });
    return entries;
}

}  // namespace sz
