#include "client/profile/pins.hpp"

#include <algorithm>
#include <sstream>

#include "common/base/text.hpp"
#include "common/os/files.hpp"
#include "common/secure/keys.hpp"

namespace sz {

Result<std::vector<Pins::Line>> Pins::read() const {
    std::error_code ignored;
    const auto text = std::filesystem::exists(path_, ignored) ? read_file(path_, std::size_t{1} << 20) : std::string{};
    if (!text) {
        return std::unexpected{text.error()};
    }
    std::vector<Line> lines;
    std::istringstream stream{with_plain_line_ends(*text)};
    for (std::string raw; std::getline(stream, raw);) {
        auto& line = lines.emplace_back(Line{.text = raw});
        const auto clean = clean_text(raw, raw.size());
        if (clean.empty() || clean.starts_with('#')) {
            continue;
        }
        const auto blank = clean.find(' ');
        const auto address = parse_address(clean.substr(0, blank));
        const auto key = parse_key(clean.substr(blank + 1));
        if (!address || !key) {
            return failure("{}:{}: expected 'host:port KEY'; mend or remove the line", path_.string(), lines.size());
        }
        line.server = host_and_port(*address);
        line.key = *key;
    }
    return lines;
}

Result<std::optional<Bytes32>> Pins::expected_key(const Address& address, Ip resolved) const {
    if (address.key || is_loopback(resolved)) {
        return address.key;
    }
    const auto lines = read();
    if (!lines) {
        return std::unexpected{lines.error()};
    }
    const auto found = std::ranges::find(*lines, host_and_port(address), &Line::server);
    return found == lines->end() ? std::nullopt : std::optional{found->key};
}

Result<> Pins::pin(const Address& address, Ip resolved, const Bytes32& key) const {
    if (is_loopback(resolved)) {
        return {};
    }
    const auto lines = read();
    if (!lines) {
        return std::unexpected{lines.error()};
    }
    const auto server = host_and_port(address);
    std::string text;
    for (const auto& line : *lines) {
        text += line.server == server ? "" : line.text + "\n";
    }
    return write_file(path_, fmt::format("{}{} {}\n", text, server, key_text(key)), Readers::owner);
}

}  // namespace sz
