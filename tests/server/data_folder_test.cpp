#include "server/store/data_folder.hpp"

#include <future>

#include "common/os/files.hpp"
#include "common/secure/key_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

namespace fs = std::filesystem;

/// A data folder that a server has run from, with one ban in it.
struct UsedFolder : TemporaryFolder {
    fs::path database = path() / database_name;
    fs::path key = path() / server_key_name;
    Bytes32 identity{};

    UsedFolder() {
        const auto data = open_data_folder(path(), {}).value();
        identity = data.keys.public_key;
        data.store->add_ban({.ip = Ip::loopback}).value();
    }

    void damage(std::string_view how) const {
        if (how == "empty database" || how == "cut database") {
            fs::resize_file(database, how == "cut database" ? 10000 : 0);
        } else if (how == "overwritten page") {
            std::fstream{database}.seekp(8192) << std::string(4096, 'x');
        } else if (how == "dropped table") {
            Database::open(database)->run_script("DROP TABLE bans").value();
        } else if (how == "another program's database") {
            fs::remove(database);
            Database::open(database)->run_script("CREATE TABLE other (x)").value();
        } else if (how == "empty key") {
            fs::resize_file(key, 0);
        } else {
            fs::remove(how == "no key" ? key : database);
        }
    }
};

TEST_CASE("a damaged data folder is refused by the file's name, and reset-damaged replaces only that file") {
    const std::string how = GENERATE("empty database", "cut database", "overwritten page", "dropped table",
                                     "another program's database", "no database", "no key", "empty key");
    CAPTURE(how);
    const UsedFolder folder;
    folder.damage(how);
    const bool is_key = how.ends_with("key");
    const auto& file = is_key ? folder.key : folder.database;
    const auto before = read_file(file, 1 << 20);

    for (int start = 0; start < 2; ++start) {
        const auto refusal = open_data_folder(folder.path(), {}).error();
        CHECK(refusal.starts_with(file.string()));
        CHECK(refusal.contains("reset-damaged"));
    }
    CHECK(read_file(file, 1 << 20) == before);

    REQUIRE_FALSE(reset_damaged(folder.path(), {}).value().empty());
    CHECK(std::ranges::any_of(fs::directory_iterator{folder.path()}, [&](const fs::path& kept) {
              return kept.string().starts_with(file.string() + ".damaged-") && read_file(kept, 1 << 20) == before;
          }) == before.has_value());
    CHECK(reset_damaged(folder.path(), {}).value().empty());
    const auto data = open_data_folder(folder.path(), {}).value();
    CHECK((data.keys.public_key == folder.identity) == !is_key);
    CHECK(data.store->bans({})->size() == (is_key ? 1 : 0));
}

TEST_CASE("a database that is restored without its key is refused, unless the key is kept elsewhere") {
    const UsedFolder used;
    const TemporaryFolder restored;
    fs::copy(used.database, restored.path());
    CHECK(open_data_folder(restored.path(), {}).error().contains("server.key: it is missing"));
    CHECK(open_data_folder(restored.path(), used.key).value().keys.public_key == used.identity);
}

TEST_CASE("a new folder may be given a key, and a first start that failed leaves it new") {
    const UsedFolder used;
    const TemporaryFolder fresh;
    CHECK_FALSE(open_data_folder(fresh.path(), fresh.path() / "mistyped.key"));
    fs::copy(used.key, fresh.path());
    CHECK(open_data_folder(fresh.path(), {}).value().keys.public_key == used.identity);
}

TEST_CASE("a game plays on with a damaged folder, and tells the player which file it is") {
    const std::string how = GENERATE("empty database", "overwritten page", "no database", "no key", "empty key");
    CAPTURE(how);
    const UsedFolder folder;
    CHECK(open_game_data_folder(folder.path()).problems.empty());
    folder.damage(how);
    const auto data = open_game_data_folder(folder.path());
    REQUIRE(data.problems.size() == 1);
    CHECK(data.problems[0].contains((how.ends_with("key") ? folder.key : folder.database).string()));
    CHECK((data.store != nullptr) == (how.ends_with("key") || how == "no database"));
}

TEST_CASE("games that first start at the same moment share one key") {
    const TemporaryFolder folder;
    std::vector<std::future<GameDataFolder>> starts(8);
    for (auto& start : starts) {
        start = std::async(std::launch::async, [&] { return open_game_data_folder(folder.path() / "server"); });
    }
    for (auto& start : starts) {
        const auto data = start.get();
        CHECK(data.problems.empty());
        CHECK(data.keys.public_key == read_key_file(folder.path() / "server" / server_key_name)->public_key);
    }
}

}  // namespace
}  // namespace sz
