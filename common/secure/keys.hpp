#pragma once

#include <optional>
#include <string>

#include "common/base/bytes.hpp"

namespace sz {

/// An X25519 key pair. The public half is a pilot's or a server's whole identity.
struct KeyPair {
    Bytes32 secret{};
    Bytes32 public_key{};

    [[nodiscard]] static KeyPair generate();
    [[nodiscard]] static KeyPair from_secret(const Bytes32& secret);
};

/// From the operating system's generator.
[[nodiscard]] Bytes32 random_bytes();
[[nodiscard]] std::uint64_t random_number();

[[nodiscard]] Bytes32 sha256(ByteView bytes);
/// SipHash: quick, and nobody without the secret can tell what it will be.
[[nodiscard]] std::uint64_t short_hash(ByteView bytes, const Bytes32& secret);

/// 43 characters of URL-safe base64: a key's fingerprint, in links, files and messages.
[[nodiscard]] std::string key_text(const Bytes32& key);
[[nodiscard]] std::optional<Bytes32> parse_key(std::string_view text);

/// Every function of this folder that may be a program's first call into libsodium calls this.
void start_sodium();

}  // namespace sz
