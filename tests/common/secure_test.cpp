#include "common/secure/handshake.hpp"
#include "common/secure/key_file.hpp"
#include "common/secure/password.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

// tests/e2e/test_protocol.py checks the handshake against an independent implementation of Noise.
struct Pair {
    KeyPair client_keys = KeyPair::generate();
    KeyPair server_keys = KeyPair::generate();
    Handshake client{Handshake::Role::initiator, "v1", client_keys};
    Handshake server{Handshake::Role::responder, "v1", server_keys};

    bool shake() {
        return server.read(*client.write()) && client.read(*server.write()) && server.read(*client.write());
    }
};

TEST_CASE("a handshake proves both keys and agrees on a hash") {
    Pair pair;
    REQUIRE(pair.shake());
    CHECK(pair.client.remote_key() == pair.server_keys.public_key);
    CHECK(pair.server.remote_key() == pair.client_keys.public_key);
    CHECK(pair.client.hash() == pair.server.hash());
}

TEST_CASE("a handshake fails on another prologue, a changed byte or a weak key") {
    Pair pair;
    SECTION("prologue") {
        pair.server = Handshake{Handshake::Role::responder, "v2", pair.server_keys};
        CHECK_FALSE(pair.shake());
    }
    SECTION("byte") {
        REQUIRE(pair.server.read(*pair.client.write()));
        auto reply = *pair.server.write();
        reply[GENERATE(0, 40, 95)] ^= 1;
        CHECK_FALSE(pair.client.read(reply));
    }
    SECTION("weak key") {
        REQUIRE(pair.server.read(Bytes(32)));
        CHECK_FALSE(pair.server.write());
    }
}

TEST_CASE("packets open once, in any order, on their own lane and direction only") {
    Pair pair;
    REQUIRE(pair.shake());
    auto sender = pair.client.cipher();
    auto receiver = pair.server.cipher();
    const Bytes text{1, 2, 3};
    const auto first = sender.seal(1, text);
    auto second = sender.seal(1, text);

    CHECK_FALSE(receiver.open(0, second));
    CHECK_FALSE(sender.open(1, second));
    CHECK(receiver.open(1, second) == text);
    CHECK(receiver.open(1, first) == text);
    CHECK_FALSE(receiver.open(1, first));
    CHECK_FALSE(receiver.open(1, second));

    second[0] += 1;
    CHECK_FALSE(receiver.open(1, second));
    CHECK(receiver.open(1, sender.seal(1, text)) == text);

    SECTION("across the wrap of the counter on the wire") {
        int opened = 0;
        for (int i = 0; i < 70000; ++i) {
            const auto packet = sender.seal(1, text);
            opened += i % 100 == 0 && receiver.open(1, packet) ? 1 : 0;
        }
        CHECK(opened == 700);
        CHECK_FALSE(receiver.open(1, first));
    }
}

TEST_CASE("a password's proof holds for one password, server and connection") {
    const auto server = random_bytes();
    const auto connection = random_bytes();
    const auto verifier = password_verifier("caf\u00e9", server);
    CHECK(proves(prove_password("cafe\u0301 ", server, connection), verifier, connection));
    CHECK_FALSE(proves(prove_password("cafe", server, connection), verifier, connection));
    CHECK_FALSE(proves(prove_password("caf\u00e9", random_bytes(), connection), verifier, connection));
    CHECK_FALSE(proves(prove_password("caf\u00e9", server, connection), verifier, random_bytes()));
    CHECK_FALSE(proves(std::nullopt, verifier, connection));
}

TEST_CASE("a key file is private, lasts, and is never overwritten when damaged") {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    const auto path = folder.path() / "pilot.key";
    const auto made = read_or_make_key_file(path).value();
    CHECK(read_or_make_key_file(path)->public_key == made.public_key);
    CHECK(fs::status(path).permissions() == (fs::perms::owner_read | fs::perms::owner_write));

    folder.write("pilot.key", "oops");
    CHECK(read_or_make_key_file(path).error().contains("pilot.key:1: not a key"));
    CHECK(fs::file_size(path) == 4);
}

}  // namespace
}  // namespace sz
