#include <fmt/format.h>

#include "common/base/random.hpp"
#include "tests/common/schema.hpp"
#include "tests/common/wire_samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/golden.hpp"

namespace sz {
namespace {

/// A sample's bytes, and a way to decode bytes of that kind and encode the result again.
struct WireCase {
    std::string name;
    Bytes bytes;
    std::function<std::optional<Bytes>(ByteView)> recode;
};

template <class Decoded>
std::optional<Bytes> recoded(const Decoded& decoded, auto encode_again) {
    return decoded ? std::optional{encode_again(*decoded)} : std::nullopt;
}

template <class... Cases>
std::string kind_of(const std::variant<Cases...>& message) {
    return std::string{kinds_of(message)[message.index()]};
}

std::optional<Bytes> recode_snapshot(ByteView bytes) {
    SnapshotDecoder decoder{samples::sizes};
    std::ignore = decoder.decode(samples::snapshots().first);
    return recoded(decoder.decode(bytes),
                   [&](const Snapshot& /*snapshot*/) { return Bytes(bytes.begin(), bytes.end()); });
}

std::vector<WireCase> wire_cases() {
    std::vector<WireCase> cases;
    const auto plain = [](const auto& value) { return encode(value); };
    const auto with_sizes = [](const ClientMessage& message) { return encode(message, samples::sizes); };
    for (const auto& message : samples::client_messages()) {
        cases.push_back({kind_of(message), with_sizes(message), [=](ByteView bytes) {
                             return recoded(decode_client_message(bytes, samples::sizes), with_sizes);
                         }});
    }
    for (const auto& message : samples::server_messages()) {
        cases.push_back({kind_of(message), encode(message),
                         [=](ByteView bytes) { return recoded(decode_server_message(bytes), plain); }});
    }
    cases.push_back({"inputs", encode(samples::inputs()),
                     [=](ByteView bytes) { return recoded(decode_inputs(bytes, samples::now), plain); }});
    cases.push_back({"feedback", pack(samples::feedback), [](ByteView bytes) {
                         return recoded(unpack<Feedback>(bytes),
                                        [](const Feedback& feedback) { return pack(feedback); });
                     }});
    cases.push_back({"whole_snapshot", samples::snapshots().first, recode_snapshot});
    cases.push_back({"delta_snapshot", samples::snapshots().second, recode_snapshot});
    cases.push_back({"greeting", encode(samples::greeting),
                     [=](ByteView bytes) { return recoded(decode_greeting(bytes), plain); }});
    cases.push_back({"query", encode_query(QueryToken{42}),
                     [](ByteView bytes) { return recoded(decode_query(bytes), encode_query); }});
    cases.push_back({"info", encode_info(QueryToken{42}, samples::info), [](ByteView bytes) {
                         return recoded(decode_info(bytes),
                                        [](const auto& reply) { return encode_info(reply.first, reply.second); });
                     }});
    return cases;
}

TEST_CASE("every message round-trips") {
    REQUIRE(samples::client_messages().size() == std::variant_size_v<ClientMessage>);
    REQUIRE(samples::server_messages().size() == std::variant_size_v<ServerMessage>);
    for (const auto& message : samples::client_messages()) {
        CHECK((decode_client_message(encode(message, samples::sizes), samples::sizes) == message));
    }
    for (const auto& message : samples::server_messages()) {
        CHECK((decode_server_message(encode(message)) == message));
    }
    CHECK(decode_inputs(encode(samples::inputs()), samples::now) == samples::inputs());
    CHECK(unpack<Feedback>(pack(samples::feedback)) == samples::feedback);
    CHECK(decode_greeting(encode(samples::greeting)) == samples::greeting);
    CHECK(decode_info(encode_info(QueryToken{42}, samples::info)) == std::pair{QueryToken{42}, samples::info});
}

TEST_CASE("snapshots round-trip, and a delta needs its baseline") {
    const auto [whole, changes] = samples::snapshots();
    SnapshotDecoder decoder{samples::sizes};
    CHECK(decoder.decode(changes).error() == DecodeError::unknown_baseline);
    CHECK(std::get<State>(decoder.decode(whole).value()) == samples::state());

    const auto delta = std::get<Delta>(decoder.decode(changes).value());
    CHECK(delta.sample.tick == samples::now);
    CHECK(delta.sample.run == samples::later_state().run);
    CHECK(delta.sample.crew == samples::later_state().crew);
    CHECK(std::ranges::equal(delta.events, samples::events(), {}, [](const auto& entry) { return entry.second; }));
}

TEST_CASE("the wire's bytes do not change unless the protocol version rises") {
    std::string text;
    for (const auto& sample : wire_cases()) {
        text += fmt::format("{} {:02x}\n", sample.name, fmt::join(sample.bytes, ""));
    }
    text += "\n" + wire_schema();
    INFO("If the change is meant, raise protocol_version in common/wire/greeting.hpp, and then: ./run golden");
    const auto kept = golden(fmt::format("docs/protocol-{}.txt", protocol_version), text, true);
    const auto same = std::ranges::mismatch(text, kept).in1 - text.begin();
    const auto line = text.substr(0, same).rfind('\n') + 1;
    CHECK(text.substr(line, same - line + 80) == kept.substr(line, same - line + 80));
}

TEST_CASE("every message is refused when cut short or padded") {
    for (auto sample : wire_cases()) {
        CAPTURE(sample.name);
        REQUIRE(sample.recode(sample.bytes) == sample.bytes);
        int accepted = 0;
        for (std::size_t size = 0; size < sample.bytes.size(); ++size) {
            accepted += sample.recode(ByteView{sample.bytes}.first(size)) ? 1 : 0;
        }
        CHECK(accepted == 0);
        sample.bytes.push_back(0);
        CHECK_FALSE(sample.recode(sample.bytes));
    }
}

TEST_CASE("a flipped bit gives a refusal or another valid message, never anything in between") {
    // Encoding asserts every range, so whatever is accepted here is in range.
    for (const auto& sample : wire_cases()) {
        if (sample.name == "query" || sample.name == "info") {
            continue;  // Padding is not read, and names are cleaned.
        }
        for (std::size_t bit = 0; bit < sample.bytes.size() * 8; ++bit) {
            auto bytes = sample.bytes;
            bytes[bit / 8] ^= 1 << bit % 8;
            if (sample.recode(bytes).value_or(bytes) != bytes) {
                FAIL(sample.name << ", bit " << bit);
            }
        }
    }
    SUCCEED();
}

TEST_CASE("a value outside its range is refused") {
    const auto raw = [](std::initializer_list<std::pair<std::uint64_t, int>> fields) {
        BitSink sink;
        for (const auto& [value, bits] : fields) {
            sink.put(value, bits);
        }
        return sink.bytes();
    };
    const auto client_error = [](const Bytes& bytes) { return decode_client_message(bytes, samples::sizes).error(); };
    constexpr auto out_of_range = DecodeError::out_of_range;
    CHECK(client_error(raw({{15, 4}})) == out_of_range);                                       // No such message.
    CHECK(client_error(raw({{ClientMessage{Pick{}}.index(), 4}, {5, 3}})) == out_of_range);    // No such upgrade.
    CHECK(client_error(raw({{ClientMessage{Chat{}}.index(), 4}, {255, 8}})) == out_of_range);  // Too long.
    CHECK(client_error(raw({{ClientMessage{Ping{}}.index(), 4}, {4095, 12}, {0, 25}})) == out_of_range);  // Too far.
    CHECK(decode_server_message(raw({{ServerMessage{Farewell{}}.index(), 3}, {0, 5}, {401, 9}, {0, 1}})).error() ==
          out_of_range);
    CHECK(decode_inputs(raw({{0, 10}, {1, 5}, {0, 16}, {31, 5}, {0, 27}}), samples::now).error() ==
          out_of_range);  // Stick too far.
}

TEST_CASE("a size that lies allocates nothing") {
    BitSink sink;
    sink.put(ServerMessage{BulkSnapshot{}}.index(), 3);
    sink.put_golomb(max_snapshot_bytes, wide_field_order);
    CHECK(decode_server_message(sink.bytes()).error() == DecodeError::cut_short);
}

TEST_CASE("Golomb codes of any size survive any alignment") {
    Random random{3};
    std::vector<std::pair<std::uint64_t, int>> values;
    BitSink part;
    for (int i = 0; i < 2000; ++i) {
        const auto shift = random.between(20, 63);
        values.emplace_back(random.next() >> shift, i % 8);
        part.put_golomb(values.back().first, values.back().second);
    }
    BitSink sink;
    sink.put(5, 3);
    sink.put(part);
    const auto bytes = sink.bytes();
    BitSource source{bytes};
    CHECK(source.take(3) == 5);
    CHECK(std::ranges::all_of(values,
                              [&](const auto& value) { return source.take_golomb(value.second) == value.first; }));
    CHECK_FALSE(source.finish());
}

TEST_CASE("an info reply is never larger than its query") {
    const ServerInfo longest{.release = std::string(31, 'r'), .name = std::string(max_server_name_bytes, 'n')};
    CHECK(encode_info(QueryToken{}, longest).size() <= encode_query(QueryToken{}).size());
}

}  // namespace
}  // namespace sz
