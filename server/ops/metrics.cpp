#include "server/ops/metrics.hpp"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace sz {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricType;

class Families {
public:
    std::vector<prometheus::MetricFamily> all;

    void begin(std::string_view name, MetricType type, std::string help) {
        all.push_back({fmt::format("strikezone_{}", name), std::move(help), type, {}});
    }
    void add(auto value, std::vector<ClientMetric::Label> labels = {}) {
        auto& metric = all.back().metric.emplace_back();
        metric.label = std::move(labels);
        metric.counter.value = metric.gauge.value = static_cast<double>(value);
    }
    void single(std::string_view name, MetricType type, std::string help, auto value) {
        begin(name, type, std::move(help));
        add(value);
    }
    template <class Reason>
    void by_reason(std::span<const std::uint64_t> counts) {
        for (std::size_t i = 0; i < counts.size(); ++i) {
            add(counts[i], {{"reason", std::string{name_of(static_cast<Reason>(i))}}});
        }
    }
    /// Over the players who are connected now.
    void spread(std::string_view name, std::string help, const ServerStatus& status, auto value_of) {
        std::vector<double> values;
        for (const auto& player : status.players) {
            if (!player.away) {
                values.push_back(value_of(player));
            }
        }
        std::ranges::sort(values);
        begin(name, MetricType::Gauge, std::move(help));
        for (const std::size_t percent : {50, 90, 99}) {
            add(values.empty() ? 0 : values[values.size() * percent / 100], {{"percentile", std::to_string(percent)}});
        }
    }
};

}  // namespace

std::string metrics_text(const ServerStatus& status, const LoopMetrics& loop) {
    constexpr auto counter = MetricType::Counter;
    constexpr auto gauge = MetricType::Gauge;
    Families families;
    families.begin("tick_seconds", MetricType::Histogram, "Time taken by one tick of all rooms");
    families.all.back().metric.push_back(loop.tick_seconds.Collect());
    families.single("tick_overruns_total", counter, "Ticks that began a whole tick late", loop.overruns.load());
    families.single("rooms", gauge, "Open rooms", status.info.rooms);
    families.single("players", gauge, "Pilots and spectators, with those whose seats are held", status.info.players);
    families.single("max_players", gauge, "The limit on players", status.info.max_players);
    families.single("draining", gauge, "1 while no new run may start", status.info.draining);
    families.single("unsaved_results", gauge, "Results that wait for the database", loop.unsaved_results.load());
    families.spread("round_trip_seconds", "Players' round trips", status,
                    [](const auto& player) { return Seconds{player.round_trip}.count(); });
    families.spread("loss_ratio", "The share of players' input packets that are lost", status,
                    [](const auto& player) { return player.loss; });
    families.single("received_bytes_total", counter, "With IP and UDP headers", loop.bytes_in.load());
    families.single("sent_bytes_total", counter, "With IP and UDP headers", loop.bytes_out.load());
    families.begin("refusals_total", counter, "Joins that were refused");
    families.by_reason<Refusal>(status.counters.refusals);
    families.add(status.counters.wrong_versions, {{"reason", "wrong_version"}});
    families.begin("dropped_packets_total", counter, "Packets and connection attempts that were ignored");
    families.by_reason<Discard>(status.counters.discards);
    families.add(loop.half_open_resets.load(), {{"reason", "half_open"}});
    families.add(loop.sifted_out.load(), {{"reason", "foreign"}});
    families.begin("build_info", gauge, "The release that runs");
    families.add(1, {{"release", status.info.release}});
    return prometheus::TextSerializer{}.Serialize(families.all);
}

}  // namespace sz
