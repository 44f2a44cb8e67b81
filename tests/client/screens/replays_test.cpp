#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {

TEST_CASE("the title lists the player's replays, opens one, and is there again afterwards") {
    Console game;
    game.click("Replays");
    CHECK(game.shows("No replays yet"));
    game.tap("Escape");

    const auto folder = replay_folder(game.folder.path());
    std::filesystem::create_directory(folder);
    std::filesystem::copy(sample_replay(), folder / "Best run.szr");
    game.folder.write("replays/Broken.szr", "not a replay");
    game.click("Replays");
    game.click("Broken");
    CHECK(game.shows("This replay cannot be played"));
    game.tap("Escape");

    CHECK(game.shows(" points"));
    game.move_to("Best run.szr", "Down");
    game.hold("Return");
    game.frame();
    CHECK(game.last.replay == folder / "Best run.szr");
    CHECK(game.reaches("Title"));
}

}  // namespace sz
