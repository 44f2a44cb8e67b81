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

TEST_CASE("a link leads to its room and keeps its key, whatever a chat program has done to it") {
    const auto key = parse_key("a_b-" + std::string(39, 'A')).value();
    const std::string form = GENERATE(
        "strikezone://host/den?utm_source=x#{}", "strikezone://host/den/?a=1&b=https://c/#{}",
        "strikezone://host/den#{}?utm_source=x", "strikezone://host/den#{}&ref=chat", "strikezone://host/den%23{}",
        "strikezone://host/den%23{}?utm_source=x", "strikezone://host/den?utm_source=x%23{}", "host.:7477/den#{}",
        "_strikezone://host/den#{}_", "||strikezone://host/den#{}||", "[Join us](strikezone://host/den#{})",
        "<strikezone://host/den#{}|Join us>", "Come to strikezone://host/den#{} at eight",
        "strikezone://host/den#a\\_b%2DAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA");
    CAPTURE(form);
    CHECK(parse_address(fmt::format(fmt::runtime(form), key_text(key))) == Address{"host", default_port, "den", key});
}

TEST_CASE("a link names the same room with its key, with a query and with neither") {
    const std::string link = "strikezone://host/go" + std::string{GENERATE("!", "?", ".", ")", "!/", "*", "%21", "…")};
    const std::string ending = GENERATE("#", "%23", "?utm_source=x#");
    CAPTURE(link, ending);
    CHECK(parse_address(link + ending + key_text({})).value().room == parse_address(link).value().room);
}

TEST_CASE("every link that the game makes leads back to its room, even with a query or an escaped '#'") {
    const std::string room = GENERATE("", "go!", "who?", "a?b=c", "#1", "100%23", "(x)", "...", "a/", "_a_", "день…");
    CAPTURE(room);
    Address address{"host", default_port, room};
    const auto keyless = to_link(address);
    CHECK(parse_address(keyless) == address);
    address.key = sha256(bytes_of(room));
    for (const auto* separator : {"#", "%23", "?utm_source=x#"}) {
        CHECK(parse_address(keyless + separator + key_text(*address.key)) == address);
    }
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
