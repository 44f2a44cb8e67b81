#include "common/replay/format.hpp"

#include <zstd.h>

#include "common/base/text.hpp"
#include "common/replay/columns.hpp"
#include "common/wire/messages.hpp"

namespace sz {
namespace {

using Input = JsonReader::Input;

/// Parsed, each value takes up to a hundred times the memory of its text.
bool has_too_many_values(std::string_view json) {
    return std::ranges::count_if(json, [](char each) { return each == ',' || each == '[' || each == '{'; }) >
           BlockHead::max_values;
}

Result<Bytes> block_of(const Json& json, Tick start, Ticks length) {
    const auto text = text_of(json);
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), &ZSTD_freeCCtx};
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 7);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    Bytes packed(ZSTD_compressBound(text.size()));
    const auto size = ZSTD_compress2(context.get(), packed.data(), packed.size(), text.data(), text.size());
    if (ZSTD_isError(size) != 0 || size > BlockHead::max_packed_bytes || text.size() > BlockHead::max_unpacked_bytes ||
        has_too_many_values(text)) {
        return failure("a part of the replay would have more than {} bytes or {} values", BlockHead::max_unpacked_bytes,
                       BlockHead::max_values);
    }
    BitSink head;
    head.put(size, 32);
    head.put(number_of(start), 48);
    head.put(0, 16);
    head.put(length.count(), 32);
    auto bytes = head.bytes();
    append(bytes, ByteView{packed}.first(size));
    return bytes;
}

/// Unpacks and parses a block, and gives what `read` makes of it.
template <class Read>
auto with_json(ByteView packed, Read read) -> Result<decltype(read(Input{}))> {
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    std::string text(size <= BlockHead::max_unpacked_bytes ? size : 0, '\0');
    if (text.empty() || ZSTD_decompress(text.data(), text.size(), packed.data(), packed.size()) != size) {
        return failure("a block is damaged, or unpacks to more than {} bytes", BlockHead::max_unpacked_bytes);
    }
    if (has_too_many_values(text)) {
        return failure("a block holds more than {} values", BlockHead::max_values);
    }
    try {
        return read(Input::parse(text));
    } catch (const std::exception& error) {
        return failure("a block is damaged: {}", clean_text(error.what(), 160));
    }
}

template <class T>
Json timed(const std::vector<std::pair<Tick, T>>& entries, Tick start) {
    auto json = Json::array();
    for (const auto& [tick, value] : entries) {
        json.push_back(Json::array({(tick - start).count(), JsonWriter::of(value)}));
    }
    return json;
}

template <class T>
std::vector<std::pair<Tick, T>> read_timed(const Input& json, Tick start, auto read_value) {
    std::vector<std::pair<Tick, T>> entries;
    for (const auto& entry : json) {
        JsonReader::require(entry.at(0).is_number_integer(), "tick");
        const Ticks offset{entry.at(0).get<std::int64_t>()};
        JsonReader::require(offset > Ticks{} && offset <= BlockHead::max_length &&
                                (entries.empty() || start + offset >= entries.back().first),
                            "tick");
        entries.emplace_back(start + offset, read_value(entry.at(1)));
    }
    return entries;
}

template <class Items, class Pick>
auto series_of(const Items& items, Pick pick) {
    std::vector<decltype(pick(items.front()))> series;
    std::ranges::transform(items, std::back_inserter(series), pick);
    return series;
}

Json seat_json(const Reel& reel, Seat seat, const TableSizes& sizes) {
    const auto present = series_of(reel.samples, [&](const Sample& sample) { return sample.crew[seat] ? 1 : 0; });
    if (std::ranges::count(present, 1) == 0 &&
        std::ranges::all_of(reel.inputs, [&](const auto& inputs) { return inputs[seat] == PilotInput{}; })) {
        return nullptr;
    }
    return {
        {"name", reel.names[seat]},
        {"present", present},
        {"ship",
         to_columns(series_of(reel.samples, [&](const Sample& sample) { return sample.crew[seat].value_or(Ship{}); }),
                    sizes)},
        {"input", to_columns(series_of(reel.inputs, [&](const CrewInputs& inputs) { return inputs[seat]; }), sizes)}};
}

void read_seat(const Input& json, Reel& reel, Seat seat, const TableSizes& sizes) {
    reel.names[seat] = clean_text(json.at("name").get<std::string>().substr(0, 200), max_pilot_name_bytes);
    const auto present = JsonReader::integers(json.at("present"), reel.samples.size());
    const auto ships = from_columns<Ship>(json.at("ship"), present.size(), sizes);
    for (std::size_t i = 0; i < ships.size(); ++i) {
        reel.samples[i].crew[seat] = present[i] != 0 ? std::optional{ships[i]} : std::nullopt;
    }
    const auto inputs = from_columns<PilotInput>(json.at("input"), reel.inputs.size(), sizes);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        reel.inputs[i][seat] = inputs[i];
    }
}

}  // namespace

BlockHead decode_block_head(ByteView bytes) {
    BitSource source{bytes};
    BlockHead head{.packed_bytes = source.take(32)};
    head.start = Tick{Ticks{source.take(48)}};
    source.take(16);
    head.length = Ticks{source.take(32)};
    return head;
}

Result<Bytes> encode_opening(const ReplayHeader& header) {
    auto block = block_of({{"release", header.release},
                           {"rules", header.rules},
                           {"seed", header.seed ? Json(*header.seed) : Json{}},
                           {"seat", JsonWriter::of(header.seat)},
                           {"world", header.world},
                           {"content", JsonWriter::of(*header.content)}},
                          {}, {});
    if (block) {
        BitSink version;
        version.put(replay_format, 32);
        Bytes opening(replay_magic.begin(), replay_magic.end());
        append(opening, version.bytes());
        block->insert(block->begin(), opening.begin(), opening.end());
    }
    return block;
}

Result<Bytes> encode_block(const Reel& reel, const TableSizes& sizes) {
    const auto start = reel.start.tick;
    return block_of(
        {{"start", JsonWriter::of(reel.start)},
         {"samples", series_of(reel.samples, [&](const Sample& sample) { return (sample.tick - start).count(); })},
         {"steps", reel.inputs.size()},
         {"run", to_columns(series_of(reel.samples, [](const Sample& sample) { return sample.run; }), sizes)},
         {"seats", series_of(all_seats, [&](Seat seat) { return seat_json(reel, seat, sizes); })},
         {"events", timed(reel.events, start)},
         {"orders", timed(reel.orders, start)},
         {"hashes", timed(reel.hashes, start)}},
        start, reel.end() - start);
}

Result<ReplayHeader> decode_header(ByteView packed) {
    return with_json(packed, [](const Input& json) {
        const auto& tables = json.at("content");
        TableSizes sizes{};
        std::ranges::transform(names_of(Table{}), sizes.begin(), [&](std::string_view table) {
            return tables.contains(table) ? static_cast<int>(tables.at(table).size()) : 0;
        });
        JsonReader reader{sizes};
        auto content = std::make_shared<const Content>(reader.read<Content>(tables));
        if (const auto flaws = validate(*content); !flaws.empty()) {
            throw std::runtime_error{describe(flaws.front())};
        }
        const auto& seed = json.at("seed");
        return ReplayHeader{clean_text(json.at("release").get<std::string>().substr(0, 200), 31),
                            reader.read<std::uint8_t>(json.at("rules")),
                            std::move(content),
                            seed.is_number_integer() ? std::optional{seed.get<std::uint64_t>()} : std::nullopt,
                            reader.read<std::optional<Seat>>(json.at("seat")),
                            json.value("world", Bytes{})};
    });
}

Result<Reel> decode_reel(ByteView packed, const TableSizes& sizes) {
    return with_json(packed, [&](const Input& json) {
        JsonReader reader{sizes};
        Reel reel{.start = reader.read<State>(json.at("start"))};
        const auto start = reel.start.tick;
        const auto most = static_cast<std::size_t>(BlockHead::max_length.count());
        const auto offsets = JsonReader::integers(json.at("samples"), most);
        const auto runs = from_columns<Run>(json.at("run"), offsets.size(), sizes);
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            JsonReader::require(start + Ticks{offsets[i]} > reel.end() && Ticks{offsets[i]} <= BlockHead::max_length,
                                "samples");
            reel.samples.push_back({start + Ticks{offsets[i]}, runs[i], {}});
        }
        JsonReader::require(json.at("steps").is_number_unsigned() && json.at("steps") <= most, "steps");
        reel.inputs.resize(json.at("steps").get<std::size_t>());
        for (const auto seat : all_seats) {
            if (const auto& entry = json.at("seats").at(to_raw(seat)); !entry.is_null()) {
                read_seat(entry, reel, seat, sizes);
            }
        }
        reel.events =
            read_timed<Event>(json.at("events"), start, [&](const Input& each) { return reader.read<Event>(each); });
        reel.orders =
            read_timed<Order>(json.at("orders"), start, [&](const Input& each) { return reader.read<Order>(each); });
        reel.hashes = read_timed<std::uint64_t>(json.at("hashes"), start, [](const Input& each) {
            JsonReader::require(each.is_number_integer(), "hashes");
            return each.get<std::uint64_t>();
        });
        return reel;
    });
}

}  // namespace sz
