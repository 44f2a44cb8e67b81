#pragma once

#include "client/app/launch.hpp"

namespace CLI {
class App;
}

namespace sz {

/// The command line of the game itself.
class GameFlags {
public:
    /// Adds the flags to `app`, which writes into this object.
    explicit GameFlags(CLI::App& app);
    GameFlags(const GameFlags&) = delete;
    GameFlags& operator=(const GameFlags&) = delete;

    /// After parsing. Throws `WrongCall` for a mistake in the call; other errors are in the files that it names.
    [[nodiscard]] Result<Launch> launch() const;

private:
    [[nodiscard]] std::optional<Destination> destination(const Content& content) const;

    Launch launch_;
    std::optional<std::string> address_;
    std::optional<std::string> link_;
    std::string room_;
    std::string stage_;
    bool spectate_ = false;
    std::filesystem::path content_folder_;
    std::filesystem::path password_file_;
    std::filesystem::path room_password_file_;
};

}  // namespace sz
