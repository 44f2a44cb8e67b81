#include "client/studio/gui_font.hpp"
#include "client/studio/typed_number.hpp"
#include "client/studio/workshop.hpp"
#include "common/content/load.hpp"
#include "common/os/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz::studio {
namespace {

Result<double> typed_into(std::string_view field, std::string_view text) {
    static const auto blueprint = content_blueprint();
    const std::map<std::string_view, KeyPath> fields{
        {"time", {"path", "p", "duration"}}, {"place", {"path", "p", "points", "0", "0"}},
        {"score", {"enemy", "e", "score"}},  {"percent", {"weapon", "w", "lead"}},
        {"speed", {"weapon", "w", "speed"}}, {"angle", {"rules", "missile", "cone"}}};
    return parse_typed_number(text, blueprint.at(fields.at(field)));
}

TEST_CASE("a number is read as people type it") {
    const auto [field, text, number] = GENERATE(table<std::string, std::string, double>({
        {"time", "1,5", 1.5},         {"time", " 1.5 s ", 1.5},     {"time", "1,5s", 1.5},
        {"time", "2 Seconds", 2},     {"time", "1500 ms", 1.5},     {"time", "1,5 min", 90},
        {"time", "1,500", 1.5},       {"time", "１．５秒", 1.5},    {"time", "１。５", 1.5},
        {"time", "١٫٥", 1.5},         {"time", "+2.", 2},           {"place", "−450", -450},
        {"place", "– 450", -450},     {"place", "－４５０", -450},  {"place", "-,5", -0.5},
        {"place", "0,125", 0.125},    {"place", "1 200", 1200},     {"place", "1\u202f200,5", 1200.5},
        {"place", "1.200,5", 1200.5}, {"place", "1,200.5", 1200.5}, {"place", "1.2000", 1.2},
        {"place", "1e3", 1000},       {"score", "1,500", 1500},     {"score", "12’000", 12000},
        {"percent", "50 %", 50},      {"speed", "1.000 /s", 1000},  {"angle", "7,5°", 7.5},
    }));
    CAPTURE(text);
    CHECK(typed_into(field, text) == number);
}

TEST_CASE("an entry that is unreadable, ambiguous or out of its limits says what to type") {
    const auto [field, text, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"place", "1,200", "can mean two numbers; type 1.2000 or 1200"},
        {"score", "2.000", "can mean two numbers"},
        {"score", "1,5", "must be a whole number from 0 to 100000"},
        {"time", "500", "must be a number from 1 to 120 s"},
        {"time", "", "is not a number"},
        {"time", "-", "is not a number"},
        {"time", "1 5", "is not a number"},
        {"time", "1,5,2", "is not a number"},
        {"time", "1:30", "is not a number"},
        {"time", "2²", "is not a number"},
        {"time", "1½", "is not a number"},
        {"time", "5°", "is not a number"},
        {"time", "nan", "is not a number"},
        {"time", "2+3", "is not a number"},
        {"place", "1e", "is not a number"},
        {"place", "1e999", "is not a number"},
    }));
    CAPTURE(text);
    const auto number = typed_into(field, text);
    REQUIRE_FALSE(number);
    CAPTURE(number.error());
    CHECK(number.error().contains(cause));
}

TEST_CASE("the studio's font draws Chinese, Japanese and Korean") {
    const std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context{ImGui::CreateContext(),
                                                                                  &ImGui::DestroyContext};
    auto& io = ImGui::GetIO();
    GuiFont font;
    font.update(io, 1);
    font.need("星 ア 별 ơ");
    font.update(io, 1);
    for (const auto letter : std::u16string_view{u"星ア별ơЖa"}) {
        CHECK(io.Fonts->Fonts[0]->FindGlyphNoFallback(letter) != nullptr);
    }
}

TEST_CASE("the editor shows what cannot work and what is replaced, and such content can be played") {
    const TemporaryFolder folder;
    const std::string text = "[upgrade.mine]\rpercent = 5\rtext = '{fire}'\r[difficulty.normal]\rscore = 300\r";
    folder.write("mine.toml", text);
    Workshop workshop{content_folders({}).front(), folder.path()};
    CHECK(workshop.loads());
    REQUIRE(workshop.problems().size() == 1);
    CHECK(workshop.problems()[0].where == KeyPath{"upgrade", "mine", "text"});
    REQUIRE(workshop.replacements().size() == 1);
    CHECK(workshop.replacements()[0].where == KeyPath{"difficulty", "normal"});

    REQUIRE(workshop.change({"difficulty", "normal"}, parse_datum("score = 300\npace = 50").value()));
    REQUIRE(workshop.save());
    CHECK(read_file(folder.path() / "mine.toml", 1000) == text + "pace = 50\r");
}

}  // namespace
}  // namespace sz::studio
