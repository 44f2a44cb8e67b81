#pragma once

#include "common/base/bytes.hpp"
#include "common/base/fields.hpp"

namespace sz {

/// Shows that the sender knows a password, without sending it. The password seeds an Ed25519 key pair, which signs the
/// handshake's hash: so a proof is of no use on any other connection, and a new room need store only the verifier.
struct PasswordProof {
    Bytes32 verifier{};
    std::array<std::uint8_t, 64> signature{};

    bool operator==(const PasswordProof&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("verifier", verifier), field("signature", signature));
    }
};

/// The server's key salts the password, so one server's verifier says nothing about another's.
[[nodiscard]] Bytes32 password_verifier(std::string_view password, const Bytes32& server_key);

[[nodiscard]] PasswordProof prove_password(std::string_view password, const Bytes32& server_key,
                                           const Bytes32& handshake_hash);

[[nodiscard]] bool proves(const std::optional<PasswordProof>& proof, const Bytes32& verifier,
                          const Bytes32& handshake_hash);

}  // namespace sz
