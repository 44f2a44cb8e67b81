#include "common/secure/key_file.hpp"

#include "common/base/text.hpp"
#include "common/os/files.hpp"

namespace sz {

Result<KeyPair> read_key_file(const std::filesystem::path& path) {
    const auto text = read_file(path, 4096);
    if (!text) {
        return std::unexpected{text.error()};
    }
    const auto secret = parse_key(clean_text(*text, 100));
    if (!secret) {
        return failure("{}:1: not a key; restore the file, or remove it to make a new identity", path.string());
    }
    return KeyPair::from_secret(*secret);
}

Result<KeyPair> read_or_make_key_file(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::symlink_status(path, error).type() == std::filesystem::file_type::not_found) {
        if (const auto saved = write_file(path, key_text(random_bytes()) + "\n", Readers::owner); !saved) {
            return std::unexpected{saved.error()};
        }
    }
    return read_key_file(path);
}

}  // namespace sz
