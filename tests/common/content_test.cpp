#include "tests/support/content.hpp"

#include "tests/support/catch.hpp"
TEST_CASE("loads") {
    CHECK(sz::game_content().rules.horizon.count() == 24);
}
