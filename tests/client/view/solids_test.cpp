#include "client/view/solids.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {

TEST_CASE("a hull joins faces that lie in one plane, and leaves out points that are not corners") {
    const auto hull =
        convex_hull({{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}, {1, 1, 2}, {1, 1, 0}, {1, 0, 0}, {1, 1, 1}});

    CHECK(hull.faces.size() == 5);
    CHECK(hull.edges.size() == 8);
}

TEST_CASE("a flat hull has two sides, and a line has none") {
    CHECK(convex_hull({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}).faces.size() == 2);
    CHECK(convex_hull({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}).faces.empty());
}

TEST_CASE("every mesh of the game is made of closed solids, and is about one unit in radius") {
    const auto& content = game_content();
    Sculptures sculptures{content};
    for (const auto& [name, mesh] : content.all<Table::mesh>()) {
        CAPTURE(name);
        const auto& sculpture = sculptures[*content.find<Table::mesh>(name)];
        CHECK(sculpture.radius > 0.6F);
        CHECK(sculpture.radius < 2.2F);
        for (const auto& hull : sculpture.hulls) {
            CHECK(std::ranges::none_of(hull.edges, [](const auto& edge) { return edge.faces[0] == edge.faces[1]; }));
        }
    }
}

}  // namespace sz
