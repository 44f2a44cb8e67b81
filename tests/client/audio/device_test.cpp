#include <SDL.h>

#include "client/audio/audio.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {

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

}  // namespace sz
