#include "server/room/checkpoint.hpp"

#include <set>

#include "common/replay/json_reader.hpp"
#include "common/replay/reel.hpp"
#include "common/secure/keys.hpp"
#include "common/wire/archive.hpp"
#include "common/wire/greeting.hpp"

namespace sz {
namespace {

constexpr std::size_t checksum_bytes = 8;
/// Raise this when `ExactRoom` is laid out differently under the same rules and protocol.
constexpr int exact_layout = 1;
constexpr Bytes32 record_version{};
constexpr Bytes32 exact_version{exact_layout, rules_version, protocol_version};

Bytes with_checksum(ByteView bytes, const Bytes32& version) {
    const auto checksum = short_hash(bytes, version);
    Bytes all(bytes.begin(), bytes.end());
    for (std::size_t i = 0; i < checksum_bytes; ++i) {
        all.push_back(static_cast<std::uint8_t>(checksum >> (8 * i)));
    }
    return all;
}

std::optional<ByteView> checked(ByteView bytes, const Bytes32& version) {
    const auto body = bytes.first(bytes.size() - std::min(bytes.size(), checksum_bytes));
    return std::ranges::equal(with_checksum(body, version), bytes) ? std::optional{body} : std::nullopt;
}

bool seats_are_distinct(const RoomRecord& record) {
    std::set<Seat> taken;
    return std::ranges::all_of(record.people, [&](const RoomRecord::Person& person) {
        return !person.seat || (!record.wingmates[*person.seat] && taken.insert(*person.seat).second);
    });
}

}  // namespace

Bytes encode_record(const RoomRecord& record) {
    return with_checksum(bytes_of(text_of(JsonWriter::of(record))), record_version);
}

Bytes encode_exact(const ExactRoom& exact, const Content& content) {
    return with_checksum(pack(exact, content.sizes()), exact_version);
}

Result<RoomRecord> decode_record(ByteView bytes) {
    const auto body = checked(bytes, record_version);
    if (!body) {
        return failure("its checksum is wrong");
    }
    try {
        auto record = JsonReader{{}}.read<RoomRecord>(JsonReader::Input::parse(body->begin(), body->end()));
        JsonReader::require(seats_are_distinct(record), "seat");
        return record;
    } catch (const std::exception& error) {
        return failure("{}", clean_text(error.what(), 160));
    }
}

std::optional<ExactRoom> decode_exact(ByteView bytes, const Content& content) {
    const auto body = checked(bytes, exact_version);
    auto exact = unpack<ExactRoom>(body.value_or(ByteView{}), content.sizes());
    return exact && can_run(exact->world, content) ? std::optional{std::move(*exact)} : std::nullopt;
}

}  // namespace sz
