#pragma once

#include "common/base/fields.hpp"

namespace sz {

/// What a key, a button or a stick can be made to do.
enum class Action {
    up,
    down,
    left,
    right,
    aim_up,
    aim_down,
    aim_left,
    aim_right,
    fire,
    bomb,
    lock,
    roll,
    ping,
    chat,
    pick_1,
    pick_2,
    pick_3,
    crew,
    network,
    full_screen,
    pause
};
constexpr auto names_of(Action /*action*/) {
    return words("up", "down", "left", "right", "aim_up", "aim_down", "aim_left", "aim_right", "fire", "bomb", "lock",
                 "roll", "ping", "chat", "pick_1", "pick_2", "pick_3", "crew", "network", "full_screen", "pause");
}
inline constexpr std::size_t action_count = names_of(Action{}).size();

template <class T>
struct PerAction {
    std::array<T, action_count> each{};

    bool operator==(const PerAction&) const = default;
    T& operator[](Action action) { return each[static_cast<std::size_t>(action)]; }
    const T& operator[](Action action) const { return each[static_cast<std::size_t>(action)]; }
};

/// A key, named for its place on a US keyboard ("W"), a mouse button ("Mouse Left"), or part of a gamepad ("Pad A").
using Control = std::string;

enum class Device { keyboard, mouse, gamepad };
[[nodiscard]] Device device_of(std::string_view control);

struct Bindings : PerAction<std::vector<Control>> {
    static constexpr int max_controls = 8;

    /// The defaults.
    Bindings();

    /// Gives `control` to this action alone, in the place of `replaced` if the action has that.
    /// To replace a control with itself takes it away.
    void bind(Action action, const Control& replaced, const Control& control);

    template <class Archive>
    void serialize(Archive& archive) {
        for (std::size_t i = 0; i < action_count; ++i) {
            archive(list(names_of(Action{})[i], each[i], {0, max_controls}, Count<OwnLimits>{{1, max_name_bytes}, {}}));
        }
    }
};

}  // namespace sz
