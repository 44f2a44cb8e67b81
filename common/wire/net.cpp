#include "common/wire/net.hpp"

#include <charconv>

#include "common/base/text.hpp"

namespace sz {

std::string to_string(Ip ip) {
    const auto bits = static_cast<std::uint32_t>(ip);
    return fmt::format("{}.{}.{}.{}", bits >> 24, bits >> 16 & 255, bits >> 8 & 255, bits & 255);
}

std::string to_string(Endpoint endpoint) {
    return fmt::format("{}:{}", to_string(endpoint.ip), endpoint.port);
}

Result<Ip> parse_ip(std::string_view text) {
    std::uint32_t bits = 0;
    const auto* next = text.data();
    const auto* end = next + text.size();
    for (int i = 0; i < 4 && next != end; ++i) {
        std::uint8_t number = 0;
        next = std::from_chars(next + (i > 0 ? 1 : 0), end, number).ptr;
        bits = bits << 8 | number;
    }
    if (to_string(Ip{bits}) != text) {
        return failure("'{}' is not an IPv4 address such as 127.0.0.1", clean_text(text, 60));
    }
    return Ip{bits};
}

}  // namespace sz
