#include "common/secure/handshake.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <sodium.h>

namespace sz {
namespace {

constexpr std::string_view protocol_name = "Noise_XX_25519_ChaChaPoly_SHA256";
constexpr std::size_t key_bytes = 32;
static_assert(protocol_name.size() == key_bytes, "a name of exactly the hash's size is used as it is");

constexpr std::array message_sizes{key_bytes, 2 * key_bytes + 2 * tag_bytes, key_bytes + 2 * tag_bytes};

Bytes32 hmac(const Bytes32& key, ByteView bytes) {
    Bytes32 out{};
    crypto_auth_hmacsha256(out.data(), bytes.data(), bytes.size(), key.data());
    return out;
}

/// The specification's HKDF with two outputs.
std::pair<Bytes32, Bytes32> derive_pair(const Bytes32& chain, ByteView material) {
    const auto key = hmac(chain, material);
    const auto first = hmac(key, Bytes{1});
    Bytes second(first.begin(), first.end());
    second.push_back(2);
    return {first, hmac(key, second)};
}

}  // namespace

Handshake::Handshake(Role role, std::string_view prologue, const KeyPair& identity, const KeyPair& ephemeral)
    : role_{role}, identity_{identity}, ephemeral_{ephemeral} {
    std::ranges::copy(protocol_name, hash_.begin());
    chain_ = hash_;
    mix_hash(bytes_of(prologue));
}

std::optional<Bytes> Handshake::write() {
    const int turn = messages_++;
    Bytes message;
    if (turn < 2) {
        append(message, ephemeral_.public_key);
        mix_hash(ephemeral_.public_key);
    }
    if (turn == 1 && !mix_shared_secret(ephemeral_, remote_ephemeral_)) {
        return std::nullopt;
    }
    if (turn > 0) {
        put_sealed(identity_.public_key, message);
        if (!mix_shared_secret(identity_, remote_ephemeral_)) {
            return std::nullopt;
        }
    }
    put_sealed({}, message);
    return message;
}

bool Handshake::read(ByteView message) {
    if (done() || message.size() != message_sizes[messages_]) {
        return false;
    }
    const int turn = messages_++;
    const auto take = [&](std::size_t size) { return std::exchange(message, message.subspan(size)).first(size); };
    if (turn < 2) {
        std::ranges::copy(take(key_bytes), remote_ephemeral_.begin());
        mix_hash(remote_ephemeral_);
    }
    if (turn == 1 && !mix_shared_secret(ephemeral_, remote_ephemeral_)) {
        return false;
    }
    if (turn > 0) {
        const auto key = take_sealed(take(key_bytes + tag_bytes));
        if (!key) {
            return false;
        }
        std::ranges::copy(*key, remote_static_.begin());
        if (!mix_shared_secret(ephemeral_, remote_static_)) {
            return false;
        }
    }
    return take_sealed(message).has_value();
}

Cipher Handshake::cipher() const {
    const auto [from_initiator, from_responder] = derive_pair(chain_, bytes_of(""));
    return role_ == Role::initiator ? Cipher{from_initiator, from_responder} : Cipher{from_responder, from_initiator};
}

void Handshake::mix_hash(ByteView bytes) {
    Bytes both(hash_.begin(), hash_.end());
    append(both, bytes);
    hash_ = sha256(both);
}

bool Handshake::mix_shared_secret(const KeyPair& ours, const Bytes32& theirs) {
    Bytes32 shared{};
    if (crypto_scalarmult(shared.data(), ours.secret.data(), theirs.data()) != 0) {
        return false;
    }
    std::tie(chain_, key_) = derive_pair(chain_, shared);
    nonce_ = 0;
    return true;
}

void Handshake::put_sealed(ByteView plain, Bytes& message) {
    const auto start = message.size();
    if (key_) {
        encrypt(*key_, nonce_++, hash_, plain, message);
    } else {
        append(message, plain);
    }
    mix_hash(ByteView{message}.subspan(start));
}

std::optional<Bytes> Handshake::take_sealed(ByteView sealed) {
    auto plain = key_ ? decrypt(*key_, nonce_++, hash_, sealed) : Bytes(sealed.begin(), sealed.end());
    mix_hash(sealed);
    return plain;
}

}  // namespace sz
