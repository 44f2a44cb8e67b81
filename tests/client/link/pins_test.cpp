#include "client/profile/pins.hpp"

#include "client/profile/identity.hpp"
#include "common/os/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

TEST_CASE("a server's key is pinned on first use, by host and port") {
    const TemporaryFolder folder;
    const Pins pins{folder.path()};
    const Ip far{0x0a000001};
    const Address address{.host = "example.org"};
    const auto key = random_bytes();
    folder.write("known_servers", "\xEF\xBB\xBF# mine\r\n");

    CHECK(pins.expected_key(address, far) == std::nullopt);
    REQUIRE(pins.pin(address, far, random_bytes()));
    REQUIRE(pins.pin(address, far, key));
    CHECK(pins.expected_key(address, far) == key);
    CHECK(pins.expected_key({.host = "example.org", .port = 1}, far) == std::nullopt);
    CHECK(read_file(folder.path() / "known_servers", 999)->contains("# mine"));

    SECTION("a link's key beats the pin") {
        const auto linked = random_bytes();
        CHECK(pins.expected_key({.host = "example.org", .key = linked}, far) == linked);
    }
    SECTION("loopback is never pinned") {
        REQUIRE(pins.pin({.host = "localhost"}, Ip::loopback, key));
        CHECK(pins.expected_key({.host = "localhost"}, far) == std::nullopt);
    }
    SECTION("a damaged file is an error, and is left alone") {
        folder.write("known_servers", "\nexample.org:7477 short\n");
        CHECK(pins.expected_key(address, far).error().contains("known_servers:2:"));
        CHECK_FALSE(pins.pin(address, far, key));
    }
}

TEST_CASE("two games from one folder are two pilots, and each keeps its key") {
    const TemporaryFolder folder;
    Bytes32 first_key{};
    {
        const auto first = claim_identity(folder.path());
        first_key = first->keys.public_key;
        CHECK(claim_identity(folder.path())->keys.public_key != first_key);
    }
    CHECK(claim_identity(folder.path())->keys.public_key == first_key);
}

}  // namespace
}  // namespace sz
