#include "common/secure/password.hpp"

#include <sodium.h>

#include "common/base/text.hpp"
#include "common/secure/keys.hpp"

namespace sz {
namespace {

struct SigningKeys {
    Bytes32 verifier{};
    std::array<std::uint8_t, crypto_sign_SECRETKEYBYTES> secret{};
};

SigningKeys signing_keys(std::string_view password, const Bytes32& server_key) {
    start_sodium();
    // Cleaning composes accents and trims blanks, so the same word matches from any keyboard or file.
    const auto word = clean_text(password, 4096);
    Bytes32 seed{};
    crypto_auth_hmacsha256(seed.data(), bytes_of(word).data(), word.size(), server_key.data());
    SigningKeys keys;
    crypto_sign_seed_keypair(keys.verifier.data(), keys.secret.data(), seed.data());
    return keys;
}

}  // namespace

Bytes32 password_verifier(std::string_view password, const Bytes32& server_key) {
    return signing_keys(password, server_key).verifier;
}

PasswordProof prove_password(std::string_view password, const Bytes32& server_key, const Bytes32& handshake_hash) {
    const auto keys = signing_keys(password, server_key);
    PasswordProof proof{.verifier = keys.verifier};
    crypto_sign_detached(proof.signature.data(), nullptr, handshake_hash.data(), handshake_hash.size(),
                         keys.secret.data());
    return proof;
}

bool proves(const std::optional<PasswordProof>& proof, const Bytes32& verifier, const Bytes32& handshake_hash) {
    return proof && crypto_sign_verify_detached(proof->signature.data(), handshake_hash.data(), handshake_hash.size(),
                                                verifier.data()) == 0;
}

}  // namespace sz
