#include "common/wire/compare.hpp"

#include "common/wire/json.hpp"

namespace sz {
namespace {

template <class T>
std::vector<Mismatch> mismatches_of(const T& ours, const T& theirs) {
    std::vector<Mismatch> found;
    const auto before = JsonWriter::of(ours);
    const auto after = JsonWriter::of(theirs);
    for (const auto& change : Json::diff(before, after)) {
        const auto path = change["path"].template get<std::string>();
        const auto text = [&](const Json& json) {
            const Json::json_pointer pointer{path};
            return json.contains(pointer) ? json[pointer].dump() : "null";
        };
        found.push_back({path.substr(1), text(before), change.contains("value") ? change["value"].dump() : "null"});
    }
    return found;
}

}  // namespace

std::vector<Mismatch> mismatches(const Ship& ours, const Ship& theirs) {
    return mismatches_of(ours, theirs);
}
std::vector<Mismatch> mismatches(const Event& ours, const Event& theirs) {
    return mismatches_of(ours, theirs);
}
std::vector<Mismatch> mismatches(const State& ours, const State& theirs) {
    return mismatches_of(ours, theirs);
}

}  // namespace sz
