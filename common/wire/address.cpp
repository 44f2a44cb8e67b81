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

/// Without what a sentence, a word processor or a chat program puts around it.
std::string_view unwrapped(std::string_view text) {
    constexpr auto wrappings =
        words(" ", "\"", "'", "`", "<", ">", "(", ")", ".", ",", ";", "!", "?", "*", "“", "”", "„", "‘", "’", "«", "»");
    for (auto size = std::string_view::npos; std::exchange(size, text.size()) != text.size();) {
        for (const auto mark : wrappings) {
            text.remove_prefix(text.starts_with(mark) ? mark.size() : 0);
            text.remove_suffix(text.ends_with(mark) ? mark.size() : 0);
        }
    }
    return text;
}

}  // namespace

Result<Address> parse_address(std::string_view text) {
    const auto cleaned = clean_text(text.substr(0, 2000), 500);
    auto rest = unwrapped(cleaned);
    if (lower_case(rest).starts_with(scheme)) {
        rest.remove_prefix(scheme.size());
    } else if (rest.contains(":/")) {
        return failure("'{}' is not a Strikezone link: those begin with {}", cleaned, scheme);
    }

    Address address;
    if (const auto key = split_off(rest, '#'); key && !key->empty()) {
        address.key = parse_key(*key);
        if (!address.key) {
            return failure("the key after '#' in the link is damaged or cut short: copy the whole link again");
        }
    }
    if (auto room = split_off(rest, '/')) {
        address.room = clean_text(percent_decoded(room->substr(0, room->find_last_not_of('/') + 1)), 500);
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
    address.host = lower_case(trimmed(rest));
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
