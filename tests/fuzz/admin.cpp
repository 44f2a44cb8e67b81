// A request on the admin socket.

#include "server/ops/admin.hpp"

#include "tests/fuzz/targets.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

/// A game loop that runs each task at once.
struct ImmediateGame final : GameThread {
    Policy policy{.content = packed_game_content()};
    Server server{KeyPair::from_secret({1}), policy};

    void post(std::function<void(Server&)> task) override { task(server); }
    void stop() override {}
    [[nodiscard]] bool healthy() const override { return true; }
};

void administer(ByteView bytes) {
    struct Office {
        TemporaryFolder folder;
        ImmediateGame game;
        std::unique_ptr<Store> store = Store::open(folder.path() / database_name).value();
        Log log{LogFormat::json};
        Steward steward{{.file = folder.path() / "none"}, {.data_dir = folder.path()}, game.policy, game, *store, log};
        Closing closing{game, log};
        Admin admin{game, steward, closing, *store, log, {}};
    };
    static const auto office = std::make_unique<Office>();
    // A backup would write to whatever folder the bytes name, and an escape could spell the word.
    if (const std::string request(bytes.begin(), bytes.end());
        !request.contains("backup") && !request.contains("\\u006") && !request.contains("\\u007")) {
        std::ignore = office->admin.handle(request);
    }
}

Bytes invent_command(Random& random) {
    constexpr auto commands =
        words("status", "players", "rooms", "say", "kick", "ban", "bans", "unban", "scores", "reload", "drain");
    const auto request = fmt::format(
        R"({{"command":"{}","who":"10.0.0.9","which":"1","text":"é","reason":"x","for":"2h","key_only":true,"cancel":false}})",
        random.pick(commands));
    return {request.begin(), request.end()};
}

}  // namespace

FuzzTarget admin_target() {
    return {"admin", administer, invent_command};
}

}  // namespace sz
