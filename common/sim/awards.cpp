#include "common/sim/awards.hpp"

#include <fmt/core.h>

namespace sz {
namespace {

struct Honour {
    std::string_view title;
    std::string_view noun;
    int Record::* figure;
};

constexpr int most_awards_each = 3;

constexpr std::array honours{
    Honour{"Top Gun", "kills", &Record::kills},
    Honour{"Guardian Angel", "rescues", &Record::rescues},
    Honour{"Wingman", "crossfire hits", &Record::crossfires},
    Honour{"Orb Keeper", "returns", &Record::returns},
    Honour{"Bombardier", "bombs dropped", &Record::bombs_dropped},
    Honour{"Acrobat", "hits rolled away", &Record::deflections},
    Honour{"Magpie", "power-ups", &Record::pickups},
    Honour{"Lightning Rod", "hits taken", &Record::hits_taken},
};

}  // namespace

std::vector<Award> awards_for(const Crew& crew) {
    std::vector<Award> awards;
    for (const auto& honour : honours) {
        const auto figure = [&](Seat seat) { return crew[seat] ? crew[seat]->record.*honour.figure : 0; };
        const auto held = [&](Seat seat) { return std::ranges::count(awards, seat, &Award::seat); };
        const auto best =
            std::ranges::max(all_seats, {}, [&](Seat seat) { return std::pair{figure(seat), -held(seat)}; });
        if (figure(best) > 0 && held(best) < most_awards_each) {
            awards.push_back({best, honour.title, fmt::format("{}: {}", honour.noun, figure(best))});
        }
    }
    return awards;
}

}  // namespace sz
