#include "client/studio/controls.hpp"
#include "client/studio/form.hpp"

namespace sz::studio {
namespace {

constexpr std::size_t max_grid_rows = 12;
constexpr std::size_t max_grid_columns = 24;

Ink ink_of_enemy(const Workshop& workshop, const std::string& enemy) {
    return ink_of(workshop.whole()["enemy"][enemy]["model"]["colour"]);
}

/// Gives the character that the left button paints.
char choose_brush(const Workshop& workshop, Datum& formation) {
    int& brush = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("brush"));
    const auto legend = formation["legend"];
    for (int i = 0; i < std::ssize(legend.keys); ++i) {
        ImGui::PushStyleColor(ImGuiCol_Text, tone(ink_of_enemy(workshop, legend.items[i].text)));
        ImGui::RadioButton(fmt::format("{}  {}", legend.keys[i], legend.items[i].text).c_str(), &brush, i);
        ImGui::PopStyleColor();
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < 150) {
            ImGui::NewLine();
        }
    }
    ImGui::SetNextItemWidth(140);
    if (std::string enemy = "Another enemy"; choose_name("##another", enemy, workshop.whole()["enemy"].keys)) {
        const auto letters = enemy + "abcdefghijklmnopqrstuvwxyz";
        const auto letter = std::ranges::find_if(
            letters, [&](char each) { return each >= 'a' && each <= 'z' && !legend[std::string{each}]; });
        if (letter != letters.end()) {
            formation.put("legend").put(std::string{*letter}) = Datum::of(enemy);
            brush = static_cast<int>(legend.keys.size());
        }
    }
    brush = brush < std::ssize(formation["legend"].keys) ? brush : 0;
    return formation["legend"].keys.empty() ? '.' : formation["legend"].keys[brush][0];
}

/// Of the longest row.
std::size_t width_of(const Datum& formation) {
    std::size_t width = 1;
    for (const auto& row : formation["rows"].items) {
        width = std::max(width, row.text.size());
    }
    return width;
}

/// Painting grows the formation, and clearing does not.
void paint_cell(Datum& formation, glm::ivec2 cell, char letter) {
    if (letter == '.' && cell.x >= std::ssize(formation["rows"].item(cell.y).text)) {
        return;
    }
    const auto width = width_of(formation);
    auto& rows = formation.put("rows").elements();
    rows.resize(std::max<std::size_t>(rows.size(), cell.y + 1), Datum::of(std::string(width, '.')));
    auto row = rows[cell.y].text;
    row.resize(std::max<std::size_t>(width, cell.x + 1), '.');
    row[cell.x] = letter;
    rows[cell.y] = Datum::of(row);
}

void draw_cell(const Workshop& workshop, const Datum& formation, glm::ivec2 cell, glm::vec2 at, float side) {
    auto& list = *ImGui::GetWindowDrawList();
    const auto& row = formation["rows"].item(cell.y);
    const std::string letter{cell.x < std::ssize(row.text) ? row.text[cell.x] : '.'};
    const auto& enemy = formation["legend"][letter];
    const bool spare = !row || cell.x >= static_cast<int>(width_of(formation));
    list.AddRectFilled(im(at), im(at + side - 2.0F),
                       enemy ? tone(ink_of_enemy(workshop, enemy.text)) : tone(ink(0x24345a), spare ? 0.3F : 1), 3);
    if (enemy) {
        list.AddText(im(at + (side - 2.0F - vec(ImGui::CalcTextSize(letter.c_str()))) / 2.0F), tone(inks::black),
                     letter.c_str());
    }
}

}  // namespace

void edit_formation(const Workshop& workshop, Datum& formation) {
    const char brush = choose_brush(workshop, formation);
    // There is always a spare row and column, in which the formation can grow.
    const glm::ivec2 cells{std::min(width_of(formation) + 1, max_grid_columns),
                           std::min(formation["rows"].items.size() + 1, max_grid_rows)};
    const float room = ImGui::GetContentRegionAvail().x;
    const float side = std::floor(std::clamp(room / static_cast<float>(std::max(cells.x, 14)), 8.0F, 44.0F));
    const auto corner = vec(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("grid", im(glm::vec2{cells} * side),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    landmark("first cell", corner + side / 2);
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) {
            draw_cell(workshop, formation, {x, y}, corner + glm::vec2{x, y} * side, side);
        }
    }
    const auto stroke = ImGui::IsItemActivated() ? glm::vec2{} : vec(ImGui::GetIO().MouseDelta);
    if (ImGui::IsItemActive() && (ImGui::IsItemActivated() || stroke != glm::vec2{})) {
        // A quick stroke crosses several cells between two frames.
        const int points = 1 + static_cast<int>(std::min(glm::length(stroke), 4000.0F) * 2 / side);
        for (int i = 0; i < points; ++i) {
            const auto point =
                vec(ImGui::GetMousePos()) - stroke * (static_cast<float>(i) / static_cast<float>(points));
            const glm::ivec2 cell = glm::floor((point - corner) / side);
            if (cell == glm::clamp(cell, glm::ivec2{0}, cells - 1)) {
                paint_cell(formation, cell, ImGui::IsMouseDown(ImGuiMouseButton_Left) ? brush : '.');
            }
        }
    }
    say("As the cockpit sees it. The left button paints, and the right clears.", quiet_ink);
}

}  // namespace sz::studio
