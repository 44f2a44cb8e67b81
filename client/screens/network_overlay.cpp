#include "client/screens/parts.hpp"

namespace sz {
namespace {

struct LinkGraph {
    std::string_view name;
    float LinkSample::* value;
    float factor;
    std::string_view unit;
    float least_top;  ///< So that the noise of a healthy link does not fill the graph.
    Ink colour;
};

constexpr std::array<LinkGraph, 6> link_graphs{{
    {"Round trip", &LinkSample::round_trip_ms, 1, "ms", 50, inks::cyan},
    {"Loss", &LinkSample::loss_percent, 1, "%", 10, inks::red},
    {"Down", &LinkSample::bytes_down_per_second, 0.001F, "kB/s", 5, inks::green},
    {"Up", &LinkSample::bytes_up_per_second, 0.001F, "kB/s", 5, inks::yellow},
    {"Input margin", &LinkSample::margin_ticks, 1, "ticks", 5, inks::orange},
    {"Corrections", &LinkSample::corrections_per_second, 1, "/s", 10, inks::pink},
}};

void draw_graph(Ui& ui, Box box, const LinkGraph& graph, const std::deque<LinkSample>& history) {
    constexpr std::size_t samples_shown = 100;
    constexpr std::size_t samples_averaged = 5;  // A figure that changed ten times a second could not be read.
    std::vector<glm::vec2> points;
    float top = graph.least_top;
    float recent = 0;
    for (std::size_t age = 0; age < std::min(history.size(), samples_shown); ++age) {
        const float value = history[history.size() - 1 - age].*graph.value * graph.factor;
        recent += age < samples_averaged ? value / samples_averaged : 0;
        top = std::max(top, value);
        points.emplace_back(box.right() - box.width * static_cast<float>(age) / samples_shown, value);
    }
    const auto caption = cut_top(box, 18, 1);
    ui.label(column(caption, 0, 2), graph.name, {.size = 12, .colour = inks::pale});
    ui.label(column(caption, 1, 2), fmt::format("{:.1f} {}", recent, graph.unit),
             {.size = 12, .colour = graph.colour, .align = Align::right});
    for (auto& point : points) {
        point.y = box.bottom() - box.height * saturate(point.y / top);
    }
    ui.painter.fill(box, inks::dim * 0.6F);
    ui.painter.path(points, graph.colour, 1.2F);
}

}  // namespace

void draw_network_overlay(Ui& ui, Box box, const std::deque<LinkSample>& history) {
    box = ui.section(box, "");
    const float pitch = box.height / link_graphs.size();
    for (const auto& graph : link_graphs) {
        draw_graph(ui, cut_top(box, pitch - 4, 4), graph, history);
    }
}

}  // namespace sz
