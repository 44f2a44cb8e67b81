#include "common/wire/address.hpp"

#include "common/secure/keys.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

TEST_CASE("an address works as people type or paste it") {
    const std::string text = GENERATE("play.example.org", " play.example.org\r\n", "PLAY.Example.org:7477",
                                      "play.example.org: 7477", "<strikezone://play.example.org/>",
                                      "\"Strikezone://play.example.org:7477\".", "\u00a0play.example.org\u200b",
                                      "“play.example.org”!", "**`play.example.org`**", "« play.example.org:7477 » ?");
    CAPTURE(text);
    CHECK(parse_address(text) == Address{.host = "play.example.org"});
}

TEST_CASE("a link carries its port, room and key there and back") {
    const Address address{"10.0.0.2", 9000, "Björn's #1 room/2.", sha256(bytes_of("key"))};
    CHECK(parse_address(to_link(address)) == address);
}

TEST_CASE("a wrong address says what is wrong with it") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"::1", "IPv4 only"},
        {"[2001:db8::1]:7477", "IPv4 only"},
        {"host:99999", "from 1 to 65535"},
        {"host:", "from 1 to 65535"},
        {"https://example.org", "not a Strikezone link"},
        {"strikezone:/example.org", "not a Strikezone link"},
        {"strikezone://host/room#abc", "damaged or cut short"},
        {"host/" + std::string(40, 'r'), "at most 32 bytes"},
        {"", "not an address"},
        {"two words", "not an address"},
    }));
    CAPTURE(text);
    CHECK(parse_address(text).error().contains(cause));
}

TEST_CASE("only four plain numbers make an IP address") {
    CHECK(parse_ip("127.0.0.1") == Ip::loopback);
    CHECK_FALSE(parse_ip(GENERATE("127.1", "1.2.3.256", "1.2.3.4.5", "01.2.3.4", "", "a.b.c.d", "1.2.3.")));
}

}  // namespace
}  // namespace sz
