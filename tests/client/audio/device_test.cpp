#include <thread>

#include <SDL.h>

#include "client/audio/audio.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

/// Polls until it is so. The limit only keeps a failure from hanging.
bool comes_true(const std::function<bool()>& condition) {
    for (int i = 0; i < 3000 && !condition(); ++i) {
        std::this_thread::sleep_for(10ms);
    }
    return condition();
}

bool holds_sound(const std::filesystem::path& path) {
    std::ifstream file{path, std::ios::binary};
    return std::any_of(std::istreambuf_iterator{file}, {}, [](char byte) { return byte != 0; });
}

}  // namespace

TEST_CASE("the game plays with a device, and without one") {
    const std::string driver = GENERATE("dummy", "none-such");
    SDL_setenv("SDL_AUDIODRIVER", driver.c_str(), 1);
    auto content = std::make_shared<const Content>(game_content());
    {
        Audio audio{content};
        audio.play_title();
        audio.play(MenuSound::choose);
        audio.set_volumes({.music = 0.5F});
        audio.hear({.content = content.get(), .happenings = {{.kind = Happening::Kind::nova}}});
        CHECK(audio.has_device() == (driver == "dummy"));
    }
    CHECK(content.use_count() == 1);
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

TEST_CASE("the music comes back with the device, whether that went away or was never there") {
    const TemporaryFolder folder;
    const auto device = folder.path() / "device";
    // SDL's disk driver loses its device when a write fails, and has none if it cannot open the file.
    std::filesystem::create_symlink(GENERATE("/dev/full", "missing/device"), device);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", device.c_str(), 1);
    Audio audio{std::make_shared<const Content>(game_content())};
    audio.play_title();
    REQUIRE(comes_true([&] { return !audio.has_device(); }));

    std::filesystem::remove(device);
    CHECK(comes_true([&] { return holds_sound(device); }));
}

}  // namespace sz
