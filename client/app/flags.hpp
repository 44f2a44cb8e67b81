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

    /// After parsing, does what was asked. Throws `WrongCall` for a mistake in the call; other errors are in the files
    /// that it names.
    [[nodiscard]] Result<> run();

private:
    [[nodiscard]] Result<Launch> launch() const;
    void add_tools(CLI::App& app);
    [[nodiscard]] std::optional<Destination> destination(const Content& content) const;

    Launch launch_;
    std::optional<std::string> address_;
    std::optional<std::string> link_;
    std::string room_;
    std::string stage_;
    bool spectate_ = false;
    CLI::App* watch_ = nullptr;
    CLI::App* edit_ = nullptr;
    std::string subject_;  ///< The replay to watch, or the folder to edit.
    std::filesystem::path content_folder_;
    std::filesystem::path password_file_;
    std::filesystem::path room_password_file_;
};

}  // namespace sz
