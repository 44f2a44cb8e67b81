#include "common/secure/key_file.hpp"

#include <algorithm>

#include "common/base/text.hpp"
#include "common/os/files.hpp"

namespace sz {

Result<KeyPair> read_key_file(const std::filesystem::path& path) {
    const auto text = read_text_file(path, 4096);
    if (!text) {
        return std::unexpected{text.error()};
    }
    // Plain base64, as `openssl rand -base64 32` prints it, is the same key in other letters.
    auto line = clean_text(*text, 100);
    std::ranges::replace(line, '+', '-');
    std::ranges::replace(line, '/', '_');
    std::erase(line, '=');
    const auto secret = parse_key(line);
    if (!secret) {
        return failure(
            "{}:1: not a key, which is one line of 43 characters; restore the file, or remove it to make a new "
            "identity",
            path.string());
    }
    return KeyPair::from_secret(*secret);
}

Result<> write_key_file(const std::filesystem::path& path, const Bytes32& secret) {
    return write_file(path, key_text(secret) + "\n", Readers::owner);
}

Result<KeyPair> read_or_make_key_file(const std::filesystem::path& path) {
    if (is_absent(path)) {
        if (const auto saved = write_key_file(path, random_bytes()); !saved) {
            return std::unexpected{saved.error()};
        }
    }
    return read_key_file(path);
}

}  // namespace sz
