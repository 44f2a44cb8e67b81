#include "client/link/report.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace sz {

Report& Report::operator+=(const Report& other) {
    for (const auto count : {&Report::joined, &Report::resumed, &Report::lost, &Report::snapshots,
                             &Report::snapshot_bytes, &Report::kills, &Report::bombs_dropped, &Report::hits_taken}) {
        this->*count += other.*count;
    }
    ship += other.ship;
    hit += other.hit;
    dodge += other.dodge;
    kill += other.kill;
    return *this;
}

std::string to_json(const Report& report, std::span<const Duration> frames) {
    nlohmann::ordered_json json{
        {"joined", report.joined},
        {"resumed", report.resumed},
        {"lost", report.lost},
        {"snapshots", report.snapshots},
        {"snapshot_bytes", report.snapshot_bytes},
        {"kills", report.kills},
        {"bombs_dropped", report.bombs_dropped},
        {"hits_taken", report.hits_taken},
    };
    for (const auto& [name, share] :
         {std::pair{"ship", report.ship}, {"hit", report.hit}, {"dodge", report.dodge}, {"kill", report.kill}}) {
        json[std::string{name} + "_agreement"] = share.total > 0 ? nlohmann::ordered_json(share.ratio()) : nullptr;
        json[std::string{name} + "_events"] = share.total;
    }
    if (!frames.empty()) {
        std::vector sorted(frames.begin(), frames.end());
        std::ranges::sort(sorted);
        const auto milliseconds = [&](std::size_t percent) {
            return Seconds{sorted[sorted.size() * percent / 100]}.count() * 1000;
        };
        json["frames"] = frames.size();
        json["frame_ms_p50"] = milliseconds(50);
        json["frame_ms_p99"] = milliseconds(99);
    }
    return json.dump() + "\n";
}

}  // namespace sz
