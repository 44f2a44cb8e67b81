#pragma once

// What the player has chosen. docs/playing.md describes each key of the file.

#include "client/profile/bindings.hpp"
#include "common/wire/greeting.hpp"
#include "common/wire/messages.hpp"

namespace sz {

enum class QualityChoice { automatic, low, medium, high };
constexpr auto names_of(QualityChoice /*choice*/) {
    return words("auto", "low", "medium", "high");
}

/// The hues that the player finds hard to tell apart.
enum class Vision { normal, red_green, blue_yellow };
constexpr auto names_of(Vision /*vision*/) {
    return words("normal", "red_green", "blue_yellow");
}

// These limits are percentages.
inline constexpr Range text_size_range{80, 150};
inline constexpr Range volume_range{0, 100};
inline constexpr Range sensitivity_range{50, 300};
inline constexpr Range dead_zone_range{0, 60};

struct PictureSettings {
    bool full_screen = false;
    QualityChoice quality = QualityChoice::automatic;
    Vision palette = Vision::normal;
    int text_size = 100;
    bool shake = true;
    bool roll = true;
    bool flashes = true;
    bool network_overlay = false;

    bool operator==(const PictureSettings&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("full_screen", full_screen), field("quality", quality), field("palette", palette),
                field("text_size", text_size, text_size_range), field("shake", shake), field("roll", roll),
                field("flashes", flashes), field("network_overlay", network_overlay));
    }
};

inline constexpr Range window_side_range{160, 8192};

/// The size that the player last gave the window.
struct WindowSettings {
    int width = 1280;
    int height = 720;

    bool operator==(const WindowSettings&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("width", width, window_side_range), field("height", height, window_side_range));
    }
};

struct SoundSettings {
    int master = 80;
    int effects = 100;
    int music = 80;

    bool operator==(const SoundSettings&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("master", master, volume_range), field("effects", effects, volume_range),
                field("music", music, volume_range));
    }
};

struct Handling {
    bool auto_fire = false;
    bool invert_steering = false;
    bool invert_aim = false;
    bool mouse_steers = false;  ///< The ship follows the reticle, for play with one hand.
    bool rumble = true;
    int sensitivity = 100;
    int dead_zone = 15;

    bool operator==(const Handling&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("auto_fire", auto_fire), field("invert_steering", invert_steering),
                field("invert_aim", invert_aim), field("mouse_steers", mouse_steers), field("rumble", rumble),
                field("sensitivity", sensitivity, sensitivity_range), field("dead_zone", dead_zone, dead_zone_range));
    }
};

struct HostSettings {
    std::string name;
    std::string address = "0.0.0.0";  ///< Where Host listens, and from where Join looks for LAN games.
    int port = default_port;
    bool internet = false;

    /// An address that is no address opens nothing to the network.
    [[nodiscard]] Ip ip() const { return parse_ip(address).value_or(Ip::loopback); }

    bool operator==(const HostSettings&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("name", name, {0, max_server_name_bytes}), list("address", address, {1, 40}),
                field("port", port, between(0, 0xffff)), field("internet", internet));
    }
};

struct Settings {
    std::string name;  ///< With none, the pilot has a call sign.
    PictureSettings picture;
    WindowSettings window;
    SoundSettings sound;
    Handling handling;
    HostSettings host;
    Bindings keys;

    bool operator==(const Settings&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("name", name, {0, max_pilot_name_bytes}), field("picture", picture), field("window", window),
                field("sound", sound), field("handling", handling), field("host", host), field("keys", keys));
    }
};

}  // namespace sz
