#include "client/app/flags.hpp"

#include <charconv>

#include "common/os/files.hpp"
#include "common/os/program.hpp"
#include "common/transport/link_flags.hpp"

namespace sz {
namespace {

Result<glm::ivec2> parse_size(std::string_view text) {
    const auto side = [](std::string_view digits) {
        int value = 0;
        const auto* end = std::to_address(digits.end());
        const bool whole = std::from_chars(std::to_address(digits.begin()), end, value).ptr == end;
        return whole && window_side_range.holds(value) ? value : 0;
    };
    const auto cross = text.find_first_of("xX");
    const glm::ivec2 size{side(text.substr(0, cross)), side(text.substr(cross + 1))};
    if (cross == std::string_view::npos || size.x == 0 || size.y == 0) {
        return failure("--size: '{}' must be like 1280x720, with each side from {} to {}", text, window_side_range.low,
                       window_side_range.high);
    }
    return size;
}

Result<QualityChoice> parse_quality(std::string_view text) {
    constexpr auto names = names_of(QualityChoice{});
    const auto* found = std::ranges::find(names, text);
    if (found == names.end()) {
        return failure("--quality: '{}' must be auto, low, medium or high", text);
    }
    return from_raw<QualityChoice>(found - names.begin());
}

Result<std::string> name_within(std::string_view flag, std::string_view text, std::size_t max_bytes) {
    auto name = clean_text(text, text.size() * 4);
    if (name.empty() || name.size() > max_bytes) {
        return failure("{}: it must have 1 to {} bytes that can be seen", flag, max_bytes);
    }
    return name;
}

}  // namespace

GameFlags::GameFlags(CLI::App& app) {
    using Text = const std::string&;
    const auto add = [&](Text flag, Text value, Text help, const std::function<void(Text)>& take) {
        app.add_option_function<std::string>(flag, take, help)->option_text(value);
    };
    const auto add_path = [&](Text flag, Text value, Text help, std::filesystem::path& path) {
        add(flag, value, help, [&path](Text text) { path = from_call(typed_path(text)); });
    };
    auto& shell = launch_.shell;
    add("ADDRESS", " ", "Join a server: host, host:port or strikezone://host:port/room#KEY",
        [&](Text text) { address_ = text; });
    add("--name", "NAME", "Your name, for this run",
        [&](Text text) { shell.name = from_call(name_within("--name", text, max_pilot_name_bytes)); });
    add("--room", "ROOM", "The room to join or make; with none, a quick join",
        [&](Text text) { room_ = from_call(name_within("--room", text, max_room_bytes)); });
    add("--stage", "STAGE", "Go straight into MODE, STAGE or MODE/STAGE, which may end in :BOOKMARK",
        [&](Text text) { stage_ = from_call(name_within("--stage", text, 3 * max_name_bytes + 2)); });
    app.add_flag("--spectate", spectate_, "Watch, and take no seat")->needs("ADDRESS");
    add_path("--password-file", "FILE", "Its first line answers whichever password is asked for", password_file_);
    add_path("--room-password-file", "FILE", "The room's password, which a new room is given", room_password_file_);
    add("--size", "WxH", "The window's size", [&](Text text) { launch_.size = from_call(parse_size(text)); });
    add("--quality", "auto|low|medium|high", "The picture's quality, for this run",
        [&](Text text) { shell.quality = from_call(parse_quality(text)); });
    add_path("--data-dir", "DIR", "Where settings, progress and keys are kept", launch_.data_folder);
    add_path("--content", "DIR", "Your own content, on top of the game's", content_folder_);
    app.add_flag("--autopilot", shell.autopilot, "Let the autopilot fly");
    app.add_option_function<double>(
           "--seconds",
           [&](double seconds) {
               if (!std::isfinite(seconds) || seconds <= 0) {
                   throw WrongCall{"--seconds: it must be more than 0"};
               }
               launch_.seconds = seconds;
           },
           "Quit after this long")
        ->option_text("S");
    add_path("--screenshot", "FILE.png", "Save the last frame", launch_.screenshot);
    add_path("--report", "FILE", "Write figures of the flight, as JSON", launch_.report);
    add_path("--trace", "FILE", "Log each misprediction, as a line of JSON", launch_.trace);
    app.add_flag("--verbose", launch_.verbose, "Log each change of screen and focus");
    add_link_flags(app, launch_.faults);
    add_tools(app);

    // A URL comes from a stranger, and some desktops split it at its blanks: it must not bring flags along.
    add("--link", "URL", "Ask, and then follow a link; takes no other argument", [&](Text text) {
        if (app.parse_order().size() > 1 || !app.get_subcommands().empty()) {
            throw WrongCall{"--link takes no other argument"};
        }
        link_ = text;
    });
}

void GameFlags::add_tools(CLI::App& app) {
    watch_ = app.add_subcommand("watch", "Watch a replay; with none, your newest");
    watch_->add_option("REPLAY", subject_)->option_text(" ");
    edit_ = app.add_subcommand("edit", "Edit content; with no folder, the one in your data folder");
    edit_->add_option("CONTENT_DIR", subject_)->option_text(" ");
    for (auto* tool : {watch_, edit_}) {
        tool->fallthrough()->footer("It also takes --size, --data-dir, --seconds, --screenshot and --verbose.");
    }
    app.require_subcommand(0, 1);
}

Result<> GameFlags::run() {
    if (launch_.data_folder.empty()) {
        launch_.data_folder = user_data_folder("strikezone");
    }
    if (watch_->parsed() || edit_->parsed()) {
        for (const auto* option : watch_->get_parent()->parse_order()) {
            const auto name = option->get_name();
            if (std::ranges::count(words("--size", "--data-dir", "--seconds", "--screenshot", "--verbose"), name) ==
                0) {
                throw WrongCall{fmt::format("{} is for playing, not for watching or editing", name)};
            }
        }
        return watch_->parsed() ? watch(launch_, subject_) : edit(launch_, subject_);
    }
    auto game = launch();
    return game ? play(std::move(*game)) : std::unexpected{game.error()};
}

std::optional<Destination> GameFlags::destination(const Content& content) const {
    Destination destination{.spectate = spectate_, .wish = {.stage = stage_, .start = !stage_.empty()}};
    if (const auto& address = link_ ? link_ : address_) {
        destination.purpose = Purpose::guest;
        destination.address = from_call(parse_address(*address));
        destination.wish.start = !link_;
    } else if (!stage_.empty()) {
        from_call(setup_named(stage_, content));  // A server judges the name for itself, by its own content.
    } else if (launch_.shell.autopilot) {
        destination = solo_flight();
    } else if (room_.empty()) {
        return std::nullopt;
    }
    if (!room_.empty()) {
        destination.address.room = room_;
    }
    return destination;
}

Result<Launch> GameFlags::launch() const {
    auto launch = launch_;
    auto content = load_packed_content(content_folder_);
    if (!content) {
        return std::unexpected{content.error()};
    }
    launch.content = std::move(*content);
    launch.shell.ask_first = link_.has_value();
    auto& first = launch.shell.destination = destination(*launch.content.content);

    const auto read = [](const std::filesystem::path& file) {
        return file.empty() ? std::string{} : read_password_file(file);
    };
    const auto password = read(password_file_);
    const auto room_password = read(room_password_file_);
    if (!password || !room_password) {
        return std::unexpected{password ? room_password.error() : password.error()};
    }
    if (first) {
        first->server_password = *password;
        first->room_password = room_password->empty() ? *password : *room_password;
    }
    return launch;
}

}  // namespace sz
