#pragma once

#include "common/secure/cipher.hpp"
#include "common/secure/keys.hpp"

namespace sz {

/// Noise_XX_25519_ChaChaPoly_SHA256 with empty payloads:
///     -> e
///     <- e, ee, s, es
///     -> s, se
/// The client learns the server's key from the second message, so it can check it before it reveals its own.
class Handshake {
public:
    enum class Role { initiator, responder };

    Handshake(Role role, std::string_view prologue, const KeyPair& identity,
              const KeyPair& ephemeral = KeyPair::generate());

    /// The sides take turns, and the initiator writes first. After a failure the handshake is of no further use.
    [[nodiscard]] std::optional<Bytes> write();
    [[nodiscard]] bool read(ByteView message);

    [[nodiscard]] bool done() const { return messages_ == 3; }
    [[nodiscard]] const Bytes32& remote_key() const { return remote_static_; }
    /// Once done: the same on both sides, and different for every connection.
    [[nodiscard]] const Bytes32& hash() const { return hash_; }
    [[nodiscard]] Cipher cipher() const;

private:
    void mix_hash(ByteView bytes);
    [[nodiscard]] bool mix_shared_secret(const KeyPair& ours, const Bytes32& theirs);
    void put_sealed(ByteView plain, Bytes& message);
    [[nodiscard]] std::optional<Bytes> take_sealed(ByteView sealed);

    Role role_;
    KeyPair identity_;
    KeyPair ephemeral_;
    Bytes32 remote_static_{};
    Bytes32 remote_ephemeral_{};
    Bytes32 chain_{};
    Bytes32 hash_{};
    std::optional<Bytes32> key_;
    std::uint64_t nonce_ = 0;
    int messages_ = 0;
};

}  // namespace sz
