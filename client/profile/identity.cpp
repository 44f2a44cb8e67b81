#include "client/profile/identity.hpp"

#include "common/os/files.hpp"
#include "common/secure/key_file.hpp"

namespace sz {

Result<Identity> claim_identity(const std::filesystem::path& data_folder) {
    constexpr int most_games = 16;
    for (int number = 1; number <= most_games; ++number) {
        const auto stem = number == 1 ? std::string{"pilot"} : fmt::format("pilot-{}", number);
        const auto path = data_folder / (stem + ".key");
        const bool used_before = !is_absent(data_folder / (stem + ".lock"));
        auto lock = FileLock::try_take(data_folder / (stem + ".lock"));
        if (!lock) {
            return std::unexpected{lock.error()};
        }
        if (*lock) {
            const bool lost = used_before && is_absent(path);
            const auto keys = read_or_make_key_file(path);
            if (!keys) {
                return std::unexpected{keys.error()};
            }
            return Identity{
                *keys, std::move(**lock),
                lost ? fmt::format(
                           "{} was missing, so servers will take you for a new pilot. Restore it to be known again.",
                           path.string())
                     : ""};
        }
    }
    return failure("{}: {} games are already running from this folder", data_folder.string(), most_games);
}

}  // namespace sz
