#include "common/os/environment.hpp"
#include "common/secure/key_file.hpp"
#include "server/app/commands.hpp"
#include "server/ops/admin_socket.hpp"
#include "server/store/store.hpp"

namespace sz {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& folder, std::string_view name) {
    std::error_code ignored;
    return fs::exists(folder / name, ignored);
}

Result<Json> have_server_write(const fs::path& data_folder, const fs::path& folder) {
    return call_admin(data_folder, {{"command", "backup"}, {"folder", folder.string()}});
}

/// This may run as root on files that the server's user controls, so it copies only what reads as a key and a database.
Result<> copy_backup(const fs::path& from, const fs::path& to) {
    keep_new_files_private();
    const auto keys = read_key_file(from / server_key_name);
    const auto written = keys ? write_key_file(to / server_key_name, keys->secret) : std::unexpected{keys.error()};
    auto done = written ? Store::copy(from / database_name, to / database_name) : written;
    if (std::error_code ignored; !done) {
        fs::remove(to / server_key_name, ignored);  // A key alone would block the next try.
    }
    return done;
}

}  // namespace

Result<Json> back_up(const fs::path& data_folder, const fs::path& folder) {
    if (holds(folder, database_name) || holds(folder, server_key_name)) {
        return failure("{}: it already holds a database or a key; name a new folder", folder.string());
    }
    // The direct way needs no room on the server's own disk. Its word is not enough: under systemd it has a /tmp of its
    // own, which is emptied when it stops.
    if (auto answer = have_server_write(data_folder, folder); answer && holds(folder, database_name)) {
        return answer;
    }
    const auto staging = fs::absolute(data_folder) / fmt::format("backup-{:x}", random_number());
    const auto staged = have_server_write(data_folder, staging);
    const auto copied = staged ? copy_backup(staging, folder) : std::unexpected{staged.error()};
    std::error_code ignored;
    fs::remove_all(staging, ignored);
    return copied ? Result<Json>{Json{{"backup", folder.string()}}} : std::unexpected{copied.error()};
}

}  // namespace sz
