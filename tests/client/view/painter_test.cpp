#include "tests/client/view/easel.hpp"
#include "tests/support/catch.hpp"

namespace sz {

TEST_CASE("text that is too long ends in an ellipsis, between characters") {
    Easel easel;
    Painter painter{easel.canvas};
    const std::string name = "Żo\u0301łć Ελλάδα Москва";

    const auto box = painter.text(name, {0, 0}, {.max_width = 70});

    const auto& shown = painter.texts().back();
    CHECK(shown.shortened);
    CHECK(box.width <= 70);
    REQUIRE(shown.text.ends_with("…"));
    CHECK(name.starts_with(shown.text.substr(0, shown.text.size() - 3)));
    CHECK(painter.fit(name, 16, painter.text_width(name, 16)) == name);
}

TEST_CASE("wrapping breaks at blanks and newlines, and inside only a word that is too long") {
    Easel easel;
    const Painter painter{easel.canvas};
    const float width = painter.text_width("hold the line", 16);

    CHECK(painter.wrap("hold the line for me\nnow", 16, width) ==
          std::vector<std::string>{"hold the line", "for me", "now"});
    const auto pieces = painter.wrap(std::string(40, 'W'), 16, width);
    CHECK(pieces.size() > 3);
    for (const auto& piece : pieces) {
        CHECK(painter.text_width(piece, 16) <= width + 0.01F);
    }
}

TEST_CASE("clusters keep accents on their letters, and right-to-left words whole and in order") {
    CHECK(clusters_of("e\u0301a") == std::vector<std::string_view>{"e\u0301", "a"});
    CHECK(clusters_of("a\xff") == std::vector<std::string_view>{"a", "\uFFFD"});

    auto clusters = clusters_of("a \u05d0\u05d1 \u05d2\u05d3 b");
    order_for_display(clusters);
    CHECK(clusters == std::vector<std::string_view>{"a", " ", "\u05d2\u05d3", " ", "\u05d0\u05d1", " ", "b"});
}

TEST_CASE("a full atlas makes room for the next frame's text") {
    Easel easel;
    for (int size = 20; size <= 128; size += 4) {
        Painter{easel.canvas}.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz", {},
                                   {static_cast<float>(size)});
    }
    REQUIRE(easel.canvas.atlas().glyph("#", 100).texels.width == 0);

    easel.canvas.begin({1280, 720});

    CHECK(easel.canvas.atlas().glyph("#", 100).texels.width > 0);
}

TEST_CASE("names in the widespread scripts are drawn, and not as boxes") {
    const auto fonts = open_fonts().value();
    const auto* letter = GENERATE("é", "Ж", "λ", "ש", "ع", "星", "あ", "ナ", "별");
    CAPTURE(letter);
    CHECK(fonts->image(letter, 20).coverage != fonts->image("\U000f0000", 20).coverage);
}

}  // namespace sz
