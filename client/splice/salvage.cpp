#include "client/splice/salvage.hpp"

#include <charconv>

#include "client/splice/lines.hpp"
#include "common/base/text.hpp"

namespace sz {
namespace {

constexpr std::size_t max_wrong_lines = 100;
/// How far before an error the bracket or quote that was left open is looked for.
constexpr std::size_t longest_value_lines = 100;
/// A Unicode noncharacter, which is reserved for a program's own use.
constexpr std::string_view stand_in_mark = "\uFDD0";

std::string stand_in_comment(std::size_t index) {
    return fmt::format("#{0}{1}{0}", stand_in_mark, index);
}

/// The dotted name in a line that is, or was meant to be, a header.
std::optional<std::string_view> header_name(std::string_view line) {
    constexpr std::string_view brackets = "[] \t";
    line = trimmed(line.substr(0, line.find('#')));
    const auto first = line.find_first_not_of(brackets);
    const bool bracketed =
        line.starts_with('[') || (line.ends_with(']') && line.find_first_of("\"',") == std::string_view::npos);
    if (first == std::string_view::npos || line.contains('=') || !bracketed) {
        return std::nullopt;
    }
    return line.substr(first, line.find_last_not_of(brackets) + 1 - first);
}

/// Whether a line looks like the inside of a list that an earlier line began.
bool continues_a_value(std::string_view line) {
    line = trimmed(line);
    const auto code = line.substr(0, line.find_first_of("#\"'"));
    return !line.empty() && !line.starts_with('#') && !code.contains('=') && !code.starts_with('[');
}

}  // namespace

Result<SalvagedToml> SalvagedToml::from(std::string_view source, const std::string& name) {
    constexpr std::string_view not_utf8 = "not UTF-8 text; save it with the encoding UTF-8";
    if (source.contains('\0')) {
        return failure("{}:1: {}", name, not_utf8);
    }
    SalvagedToml salvaged;
    salvaged.name_ = name;
    salvaged.has_byte_order_mark_ = without_byte_order_mark(source) != source;
    salvaged.has_cr_line_ends_ = has_cr_line_ends(source);
    const auto text = with_toml_line_ends(std::string{without_byte_order_mark(source)});
    for (std::size_t at = 0; at < text.size(); at = next_line(text, at)) {
        const auto& line = salvaged.lines_.emplace_back(text.substr(at, next_line(text, at) - at));
        const bool readable = readable_length(line) == line.size();
        if ((!readable || trimmed(line).starts_with("[[")) && salvaged.wrong_lines_.size() < max_wrong_lines) {
            salvaged.set_aside(salvaged.lines_.size() - 1, readable ? "write a header with single brackets" : not_utf8);
        }
    }
    for (auto table = salvaged.parse_first(salvaged.lines_.size()); !table;
         table = salvaged.parse_first(salvaged.lines_.size())) {
        if (salvaged.wrong_lines_.size() >= max_wrong_lines || !salvaged.set_aside_cause_of(table.error())) {
            return std::unexpected{salvaged.mistakes_.empty() ? table.error() : salvaged.mistakes_.front()};
        }
    }
    salvaged.text_ = salvaged.joined(salvaged.lines_.size());
    return salvaged;
}

std::string SalvagedToml::joined(std::size_t count) const {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text += lines_[i];
    }
    return text;
}

Result<toml::table> SalvagedToml::parse_first(std::size_t count) const {
    return parse_toml(joined(count), name_);
}

/// A bracket or quote that is left open is noticed only on a later line, which may itself be right.
bool SalvagedToml::set_aside_cause_of(const std::string& error) {
    std::size_t number = 0;
    std::from_chars(&error[name_.size() + 1], std::to_address(error.end()), number);
    const auto noticed = std::clamp<std::size_t>(number, 1, lines_.size()) - 1;
    auto begun = noticed;
    while (!parse_first(begun)) {
        if (noticed - --begun > longest_value_lines) {
            return false;
        }
    }
    const auto wrong = continues_a_value(lines_[noticed]) ? noticed : begun;
    if (wrong_lines_.contains(wrong)) {
        return false;
    }
    set_aside(wrong, cause_in(wrong == noticed ? error : parse_first(wrong + 1).error(), name_));
    return true;
}

void SalvagedToml::set_aside(std::size_t index, std::string_view cause) {
    // The further lines of a wrong value are not mistakes of their own.
    if (!wrong_lines_.contains(index - 1) || !continues_a_value(lines_[index])) {
        mistakes_.push_back(fmt::format("{}:{}: {}", name_, index + 1, cause));
    }
    auto& line = lines_[index];
    const auto length = line_end(line, 0);
    const auto& written = wrong_lines_[index] = line.substr(0, length);
    line.replace(0, length, stand_in_comment(index));

    if (const auto name = header_name(written); name && parse_first(index)) {
        line.insert(0, fmt::format("[{}] ", stand_in_name(*name, index)));
    }
}

/// The keys under a wrong header must not fall to the table before it. They go to the table that was meant, by another
/// name if that is taken, or else to one with no real name.
std::string SalvagedToml::stand_in_name(std::string_view name, std::size_t index) const {
    const auto header = fmt::format("[{}]", name);
    if (parse_toml(joined(index) + header, name_)) {
        return std::string{name};
    }
    name = name.find_first_of("\"'") != 0 && parse_toml(header, name_) ? name : "";
    const auto dot = std::min(name.find('.'), name.size());
    return fmt::format("\"{}{}{}\"{}", trimmed(name.substr(0, dot)), stand_in_mark, index, name.substr(dot));
}

std::string_view SalvagedToml::real_key(std::string_view key) {
    return key.substr(0, key.find(stand_in_mark));
}

toml::table SalvagedToml::table() const {
    auto whole = parse_toml(text_, name_).value();
    for (const auto& [key, node] : entries_of(whole)) {
        if (const auto real = real_key(key); real != key && node->is_table()) {
            toml::table renamed;
            if (!real.empty()) {
                renamed.insert(real, std::move(*whole.get(key)));
            }
            whole.erase(std::string{key});
            merge_into(whole, renamed);
        }
    }
    return whole;
}

std::string SalvagedToml::restored(std::string text) const {
    for (const auto& [index, written] : wrong_lines_) {
        if (const auto at = text.find(stand_in_comment(index)); at != std::string::npos) {
            const auto start = line_start(text, at);
            text.replace(start, line_end(text, at) - start, written);
        }
    }
    std::ranges::replace(text, '\n', has_cr_line_ends_ ? '\r' : '\n');
    return (has_byte_order_mark_ ? "\xEF\xBB\xBF" : "") + text;
}

void merge_into(toml::table& target, toml::table& more) {
    for (auto&& [key, node] : more) {
        if (auto* inner = target.get_as<toml::table>(key); inner != nullptr && node.is_table()) {
            merge_into(*inner, *node.as_table());
        } else {
            target.insert_or_assign(key, std::move(node));
        }
    }
}

std::string_view cause_in(std::string_view mistake, std::string_view name) {
    const auto colon = mistake.find(": ", name.size());
    return colon == std::string_view::npos ? mistake : mistake.substr(colon + 2);
}

}  // namespace sz
