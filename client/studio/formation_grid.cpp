#include "client/studio/controls.hpp"
#include "client/studio/form.hpp"

namespace sz::studio {
namespace {

constexpr std::size_t max_grid_rows = 12;
constexpr std::size_t max_grid_columns = 24;

Ink ink_of_enemy(const Workshop& workshop, const std::string& enemy) {
    const auto& colour = workshop.whole()["enemy"][enemy]["model"]["colour"].text;
    return colour.size() == 7 ? ink(std::strtoul(&colour[1], nullptr, 16)) : inks::white;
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

}  // namespace

void edit_formation(const Workshop& workshop, Datum& formation) {
    const char brush = choose_brush(workshop, formation);
    const auto rows = formation["rows"];
    std::size_t width = 1;
    for (const auto& row : rows.items) {
        width = std::max(width, row.text.size());
    }
    // There is always a spare row and column, in which the formation can grow.
    const glm::ivec2 cells{std::min(width + 1, max_grid_columns), std::min(rows.items.size() + 1, max_grid_rows)};
    const float side =
        std::floor(std::clamp(ImGui::GetContentRegionAvail().x / static_cast<float>(cells.x), 8.0F, 30.0F));
    const auto corner = vec(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("grid", im(glm::vec2{cells} * side),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    auto& list = *ImGui::GetWindowDrawList();
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) {
            const auto& row = rows.item(y).text;
            const std::string letter{x < std::ssize(row) ? row[x] : '.'};
            const auto& enemy = formation["legend"][letter];
            const auto at = corner + glm::vec2{x, y} * side;
            const bool spare = x >= static_cast<int>(width) || y >= std::ssize(rows.items);
            list.AddRectFilled(im(at), im(at + side - 2.0F),
                               enemy ? tone(ink_of_enemy(workshop, enemy.text)) : tone(ink(0x24345a), spare ? 0.3F : 1),
                               3);
            if (enemy) {
                list.AddText(im(at + (side - 2.0F - vec(ImGui::CalcTextSize(letter.c_str()))) / 2.0F),
                             tone(inks::black), letter.c_str());
            }
        }
    }
    if (ImGui::IsItemActive() && ImGui::IsItemHovered() &&
        (ImGui::IsItemActivated() || vec(ImGui::GetIO().MouseDelta) != glm::vec2{})) {
        const auto cell = glm::clamp(glm::ivec2{(vec(ImGui::GetMousePos()) - corner) / side}, glm::ivec2{0}, cells - 1);
        const bool paints = ImGui::IsMouseDown(ImGuiMouseButton_Left);
        if (paints || cell.x < std::ssize(rows.item(cell.y).text)) {
            auto& lines = formation.put("rows").elements();
            lines.resize(std::max<std::size_t>(lines.size(), cell.y + 1));
            auto row = lines[cell.y].text;
            row.resize(std::max<std::size_t>(width, cell.x + 1), '.');
            row[cell.x] = paints ? brush : '.';
            lines[cell.y] = Datum::of(row);
        }
    }
    say("As the cockpit sees it. The left button paints, and the right clears.", quiet_ink);
}

}  // namespace sz::studio
