#pragma once

// What the game's thread tells the audio thread. Recipes are shared with the content that holds them, so a sound can
// ring on after a server has sent new content.

#include <algorithm>
#include <memory>
#include <vector>

#include "common/content/sound.hpp"

namespace sz {

/// Each is a slider's place, from 0 (silent) to 1.
struct Volumes {
    float master = 1;
    float effects = 1;
    float music = 1;
};

enum class MenuSound { move, choose, back, error, chat };
constexpr auto names_of(MenuSound /*sound*/) {
    return words("menu_move", "menu_choose", "menu_back", "menu_error", "menu_chat");
}

/// Who keeps a voice when there are too few. The two highest also push the rest of the mix down while they sound.
enum class Urgency { background, world, own, fanfare, warning };

/// One sounding of a recipe.
struct Playing {
    std::shared_ptr<const Sound> sound;
    Urgency urgency = Urgency::world;
    float gain = 1;
    float pan = 0;        ///< From -1 (left) to 1.
    float semitones = 0;  ///< Above the recipe's pitch.
    float length = 0;     ///< A note's, in seconds. This and the rest are for music.
    float echo = 0;
    float pump = 0;
};

struct Content;

struct MusicChoice {
    std::shared_ptr<const Content> content;  ///< With none, there is no music.
    SongRef song;
    bool boss = false;

    bool operator==(const MusicChoice&) const = default;
};

struct Orders {
    static constexpr std::size_t max_effects = 128;

    Volumes volumes;
    MusicChoice music;
    std::vector<Playing> effects;  ///< Those not yet started.

    /// Adds an effect. Once there are `max_effects`, it can only replace a less urgent one.
    void add(Playing effect) {
        if (effects.size() < max_effects) {
            effects.push_back(std::move(effect));
        } else if (auto& least = *std::ranges::min_element(effects, {}, &Playing::urgency);
                   least.urgency < effect.urgency) {
            least = std::move(effect);
        }
    }
};

}  // namespace sz
