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
    REQUIRE(pins.pin(address, far, key));
    CHECK(pins.expected_key(address, far) == key);
    CHECK(pins.expected_key({.host = "example.org", .port = 1}, far) == std::nullopt);
    CHECK(read_file(folder.path() / "known_servers", 999)->contains("# mine"));

    SECTION("neither a link's key nor a second join changes the pin") {
        CHECK(pins.expected_key({.host = "example.org", .key = random_bytes()}, far) == key);
        REQUIRE(pins.pin(address, far, random_bytes()));
        CHECK(pins.expected_key(address, far) == key);
    }
    SECTION("a name that comes to lead to this computer keeps its pin") {
        CHECK(pins.expected_key(address, Ip::loopback) == key);
    }
    SECTION("loopback is never pinned") {
        REQUIRE(pins.pin({.host = "localhost"}, Ip::loopback, key));
        CHECK(pins.expected_key({.host = "localhost"}, far) == std::nullopt);
    }
    SECTION("a pasted link is a pin, and a new key takes the old one's place") {
        const auto lines = [](const Bytes32& pinned) {
            return fmt::format("# Mine\r\n strikezone://Example.org/den#{}\t# Bob's\r\nb.example {}", key_text(pinned),
                               key_text({2}));
        };
        folder.write("known_servers", lines({1}));
        CHECK(pins.expected_key(address, far) == Bytes32{1});
        REQUIRE(pins.replace(address, far, key));
        REQUIRE(pins.pin({.host = "c.example"}, far, key));
        CHECK(read_file(folder.path() / "known_servers", 999) ==
              lines(key) + "\r\nc.example:7477 " + key_text(key) + "\r\n");
    }
    SECTION("two keys for one server are an error") {
        folder.write("known_servers", fmt::format("example.org {}\nexample.org:7477 {}", key_text({1}), key_text({2})));
        CHECK(pins.expected_key(address, far).error().contains("known_servers:2: an earlier line"));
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
