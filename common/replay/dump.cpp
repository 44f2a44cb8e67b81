#include "common/replay/dump.hpp"

#include <map>

#include "common/wire/catch_up.hpp"
#include "common/wire/json.hpp"

namespace sz {
namespace {

/// Gives shots and rounds, which have no ids of their own, numbers that last as long as they do.
class Numbering {
public:
    using Key = std::array<std::int64_t, 4>;

    std::int64_t of(const Key& key) {
        const auto known = before_.find(key);
        return now_[key] = known != before_.end() ? known->second : ++last_;
    }
    void next_snapshot() { before_ = std::exchange(now_, {}); }

private:
    std::map<Key, std::int64_t> before_;
    std::map<Key, std::int64_t> now_;
    std::int64_t last_ = 0;
};

Json entity(std::int64_t id, std::string_view kind, const Json& fields) {
    Json json{{"id", id}, {"kind", kind}};
    for (const auto& entry : fields.items()) {
        json.emplace(entry.key(), Json(entry.value()));
    }
    return json;
}

void add_hostiles(Json& entities, const State& state, const Content& content) {
    for (const auto& hostile : state.hostiles) {
        if (state.tick >= hostile.born) {
            auto fields = JsonWriter::of(hostile);
            fields.erase("at");
            fields.erase("was");
            fields["enemy"] = content.name(hostile.kind);
            const auto& enemy = content[hostile.kind];
            entities.push_back(entity(to_raw(hostile.id),
                                      enemy.is_pickup() ? "pickup"
                                      : enemy.is_orb()  ? "orb"
                                                        : "alien",
                                      fields));
        }
    }
}

void add_shots(Json& entities, const State& state, const Content& content, Numbering& numbers) {
    for (const auto& volley : state.volleys) {
        for (int i = 0; i < shot_count(content[volley.weapon]); ++i) {
            if (const auto shot = shot_of(volley, content[volley.weapon], i);
                shot.leaves <= state.tick && state.tick <= shot.arrives) {
                entities.push_back(entity(
                    numbers.of({to_raw(volley.shooter), number_of(volley.fires), volley.weapon.index, i}), "shot",
                    {{"weapon", content.name(volley.weapon)},
                     {"origin", JsonWriter::of(shot.origin)},
                     {"target", JsonWriter::of(shot.target)},
                     {"leaves", number_of(shot.leaves)},
                     {"arrives", number_of(shot.arrives)}}));
            }
        }
    }
}

std::string line_of(const State& state, const Content& content, Numbering& numbers) {
    numbers.next_snapshot();
    auto entities = Json::array();
    for (const auto seat : all_seats) {
        if (state.crew[seat]) {
            entities.push_back(entity(to_raw(seat), "ship", JsonWriter::of(*state.crew[seat])));
        }
    }
    add_hostiles(entities, state, content);
    add_shots(entities, state, content, numbers);
    for (const auto& round : state.rounds) {
        const auto id =
            numbers.of({-1 - to_raw(round.seat), number_of(round.key.fired), to_raw(round.key.kind), round.key.lane});
        entities.push_back(entity(id, name_of(round.key.kind), JsonWriter::of(round)));
    }
    const Json line{
        {"tick", number_of(state.tick)}, {"run", JsonWriter::of(state.run)}, {"entities", std::move(entities)}};
    return text_of(line);
}

}  // namespace

Result<> dump(Replay& replay, const std::function<bool(std::string_view)>& line) {
    Numbering numbers;
    for (std::size_t index = 0; index < replay.reel_count(); ++index) {
        const auto reel = replay.read(index);
        if (!reel) {
            return std::unexpected{reel.error()};
        }
        Timeline timeline{.content = &replay.content(), .state = reel->start};
        for (std::size_t sample = 0; sample < reel->samples.size(); ++sample) {
            catch_up(timeline, reel->delta(sample), [] {});
            if (!line(line_of(timeline.state, replay.content(), numbers))) {
                return {};
            }
        }
    }
    return {};
}

}  // namespace sz
