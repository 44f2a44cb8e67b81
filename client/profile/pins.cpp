#include "client/profile/pins.hpp"

#include "common/base/text.hpp"
#include "common/os/files.hpp"
#include "common/secure/keys.hpp"

namespace sz {
namespace {

/// The file, and what it says of one server.
struct PinFile {
    std::string text;
    std::optional<Bytes32> key;
    std::vector<std::size_t> key_offsets;  ///< A line may have been pasted twice.
};

/// "host:port KEY" or a link with its key, and then perhaps a comment.
std::optional<Address> parse_pin(std::string_view line) {
    line = line.substr(0, line.find(" #"));
    const auto blank = line.find(' ');
    auto address = parse_address(line.substr(0, blank));
    if (address && blank != std::string_view::npos) {
        address->key = parse_key(line.substr(blank + 1));
    }
    return address && address->key ? std::optional{*address} : std::nullopt;
}

Result<PinFile> read_pins(const std::filesystem::path& path, const Address& server) {
    const auto text = is_absent(path) ? std::string{} : read_text_file(path, std::size_t{1} << 20);
    if (!text) {
        return std::unexpected{text.error()};
    }
    PinFile file{.text = *text};
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        const auto offset = text->size() - rest.size();
        const auto raw = take_line(rest);
        const auto line = clean_text(raw, raw.size());
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const auto pin = parse_pin(line);
        const auto column = pin ? raw.find(key_text(*pin->key)) : std::string_view::npos;
        if (column == std::string_view::npos) {
            return failure("{}:{}: expected 'host:port KEY'; mend or remove the line", path.string(), number);
        }
        if (pin->host != server.host || pin->port != server.port) {
            continue;
        }
        if (file.key && file.key != pin->key) {
            return failure("{}:{}: an earlier line gives {} another key; remove the wrong one", path.string(), number,
                           host_and_port(server));
        }
        file.key = pin->key;
        file.key_offsets.push_back(offset + column);
    }
    return file;
}

/// A name with no pin of its own is another spelling of its IP address, and has that address's pin.
Result<PinFile> read_pins(const std::filesystem::path& path, const Address& server, Ip resolved) {
    auto file = read_pins(path, server);
    return !file || file->key ? file : read_pins(path, {to_string(resolved), server.port});
}

}  // namespace

Result<std::optional<Bytes32>> Pins::expected_key(const Address& address, Ip resolved) const {
    const auto file = read_pins(path_, address, resolved);
    if (!file) {
        return std::unexpected{file.error()};
    }
    return file->key;
}

Result<> Pins::pin(const Address& address, Ip resolved, const Bytes32& key) const {
    if (is_loopback(resolved)) {
        return {};
    }
    auto file = read_pins(path_, address);
    if (!file || file->key) {
        return file ? Result<>{} : std::unexpected{file.error()};
    }
    auto& text = file->text;
    const std::string_view end = text.contains("\r\n") ? "\r\n" : "\n";
    text += fmt::format("{}{} {}{}", text.empty() || text.ends_with('\n') ? "" : end, host_and_port(address),
                        key_text(key), end);
    return write_file(path_, text, Readers::owner);
}

Result<> Pins::replace(const Address& address, Ip resolved, const Bytes32& key) const {
    auto file = read_pins(path_, address, resolved);
    if (!file || file->key.value_or(key) == key) {
        return file ? Result<>{} : std::unexpected{file.error()};
    }
    const auto spelt = key_text(key);
    for (const auto offset : file->key_offsets) {
        file->text.replace(offset, spelt.size(), spelt);
    }
    return write_file(path_, file->text, Readers::owner);
}

}  // namespace sz
