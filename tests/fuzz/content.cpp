// Content that passes the checks must also simulate, reach a client whole, draw and sound.

#include <cassert>

#include "tests/fuzz/audience.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/match.hpp"
#include "tests/support/odd_content.hpp"
#include "tests/support/scramble.hpp"

namespace sz {
namespace {

/// Which part is played follows from the content's hash.
void play_content(ByteView bytes) {
    const auto packed = unpack_content(bytes);
    if (!packed) {
        return;
    }
    Random random{BitSource{packed->hash}.take(32)};
    Scrambler chooser{random, packed->content->sizes()};
    Setup setup;
    chooser.change(setup);
    setup.step = random.between(0, static_cast<int>((*packed->content)[setup.stage].steps.size()) - 1);

    Match match{{.pilots = 1, .stage = "", .scenes = true, .content = packed->content.get()}};
    auto& client = match.client(0);
    std::ignore = match.play_until([&] { return client.confirmed() != nullptr; });
    client.send(Choose{setup});
    client.send(Ready{});
    Audience audience{client.content()};
    Scene seen;
    for (int glance = 0; glance < 24; ++glance) {
        std::vector<Happening> happenings;
        match.each_frame = [&] {
            seen = *match.player(0).scene;
            std::ranges::copy(seen.happenings, std::back_inserter(happenings));
        };
        match.play_for(400ms);
        seen.happenings = happenings;
        audience.watch(seen);
        SoundRef sound;
        chooser.change(sound);
        audience.hear(sound);
    }
    assert(match.player(0).status() == Status::playing);
}

Bytes invent_content(Random& random) {
    return pack_content(odd_content(random)).value_or(PackedContent{}).bytes;
}

}  // namespace

FuzzTarget content_target() {
    return {"content", play_content, invent_content, 70};
}

}  // namespace sz
