#include "common/wire/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

#include "common/base/fields.hpp"
#include "common/base/text.hpp"
#include "common/secure/keys.hpp"

namespace sz {
namespace {

constexpr std::string_view scheme = "strikezone://";

std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return lower;
}

bool is_plain(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.';
}

/// Cuts `text` at the first `mark`, and returns what came after it.
std::optional<std::string_view> split_off(std::string_view& text, char mark) {
    const auto place = text.find(mark);
    if (place == std::string_view::npos) {
        return std::nullopt;
    }
    return std::exchange(text, text.substr(0, place)).substr(place + 1);
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::uint8_t byte = 0;
        const auto* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            plain += static_cast<char>(byte);
            i += 2;
        } else {
            plain += text[i];
        }
    }
    return plain;
}

/// What a sentence, a word processor or a chat program puts around an address.
constexpr auto wrappings = words(" ", "\"", "'", "`", "<", ">", "(", ")", ".", ",", ";", "!", "?", "*", "|", "~", "“",
                                 "”", "„", "‘", "’", "«", "»", "…", "。");

/// Without any of `marks` at its end.
std::string_view without_trailing(std::string_view text, std::span<const std::string_view> marks) {
    for (auto size = std::string_view::npos; std::exchange(size, text.size()) != text.size();) {
        for (const auto mark : marks) {
            text.remove_suffix(text.ends_with(mark) ? mark.size() : 0);
        }
    }
    return text;
}

std::string_view unwrapped(std::string_view text) {
    for (auto size = std::string_view::npos; std::exchange(size, text.size()) != text.size();) {
        for (const auto mark : wrappings) {
            text.remove_prefix(text.starts_with(mark) ? mark.size() : 0);
        }
    }
    return without_trailing(text, wrappings);
}

/// The key at the start of `text`. A chat program may have escaped it, or added a query or more words after it.
std::optional<Bytes32> leading_key(std::string_view text) {
    auto plain = percent_decoded(text);
    std::erase(plain, '\\');
    const auto end = std::ranges::find_if(plain, [](char letter) { return !is_plain(letter) || letter == '.'; });
    plain.erase(end, plain.end());
    // No key ends in an underscore, so one there is Markdown's.
    return parse_key(without_trailing(plain, words("_")));
}

/// Cuts the key off `link`, whether its '#' is plain or has been escaped.
Result<std::optional<Bytes32>> take_key(std::string_view& link) {
    if (const auto fragment = split_off(link, '#'); fragment && !fragment->empty()) {
        const auto key = leading_key(*fragment);
        if (!key) {
            return failure("the key after '#' in the link is damaged or cut short: copy the whole link again");
        }
        return key;
    }
    // A room's name may hold an escaped '#' too, but is too short to hold a key.
    constexpr std::string_view escaped = "%23";
    const auto place = link.rfind(escaped);
    const auto key = place == std::string_view::npos ? std::nullopt : leading_key(link.substr(place + escaped.size()));
    if (key) {
        link = link.substr(0, place);
    }
    return key;
}

/// Punctuation at the end of a path is not part of the name unless it is escaped, as `to_link` escapes it.
std::string room_of(std::string_view path) {
    for (auto size = std::string_view::npos; std::exchange(size, path.size()) != path.size();) {
        path = without_trailing(without_trailing(path, wrappings), words("/", "]", ":"));
    }
    return clean_text(percent_decoded(path), 500);
}

}  // namespace

Result<Address> parse_address(std::string_view text) {
    const auto cleaned = clean_text(text.substr(0, 2000), 500);
    auto rest = unwrapped(cleaned);
    if (const auto start = lower_case(rest).find(scheme); start != std::string::npos) {
        rest.remove_prefix(start + scheme.size());
    } else if (rest.contains(":/")) {
        return failure("'{}' is not a Strikezone link: those begin with {}", cleaned, scheme);
    }

    const auto key = take_key(rest);
    if (!key) {
        return std::unexpected{key.error()};
    }
    Address address{.key = *key};
    split_off(rest, '?');  // A query is a chat program's tracking, and means nothing to the game.
    if (const auto path = split_off(rest, '/')) {
        address.room = room_of(*path);
        if (address.room.size() > max_room_bytes) {
            return failure("a room's name can have at most {} bytes", max_room_bytes);
        }
    }
    if (rest.starts_with('[') || std::ranges::count(rest, ':') > 1) {
        return failure("'{}' looks like an IPv6 address, but the game's transport, ENet, is IPv4 only", rest);
    }
    if (auto port = split_off(rest, ':')) {
        port = trimmed(*port);
        const auto* end = port->data() + port->size();
        const auto parsed = std::from_chars(port->data(), end, address.port);
        if (parsed.ec != std::errc{} || parsed.ptr != end || address.port == 0) {
            return failure("the port '{}' must be a number from 1 to 65535", *port);
        }
    }
    address.host = lower_case(without_trailing(trimmed(rest), words(".")));
    if (address.host.empty() || address.host.size() > 253 || !std::ranges::all_of(address.host, is_plain)) {
        return failure("'{}' is not an address: use host, host:port or a {} link", cleaned, scheme);
    }
    return address;
}

std::string host_and_port(const Address& address) {
    return fmt::format("{}:{}", address.host, address.port);
}

std::string to_link(const Address& address) {
    auto link = fmt::format("{}{}/", scheme, host_and_port(address));
    for (const unsigned char byte : address.room) {
        link += is_plain(byte) && byte != '.' ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return address.key ? fmt::format("{}#{}", link, key_text(*address.key)) : link;
}

}  // namespace sz
