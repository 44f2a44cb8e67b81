#include "client/profile/identity.hpp"

#include "common/secure/key_file.hpp"

namespace sz {

Result<Identity> claim_identity(const std::filesystem::path& data_folder) {
    constexpr int most_games = 16;
    for (int number = 1; number <= most_games; ++number) {
        const auto stem = number == 1 ? std::string{"pilot"} : fmt::format("pilot-{}", number);
        auto lock = FileLock::try_take(data_folder / (stem + ".lock"));
        if (!lock) {
            return std::unexpected{lock.error()};
        }
        if (*lock) {
            const auto keys = read_or_make_key_file(data_folder / (stem + ".key"));
            if (!keys) {
                return std::unexpected{keys.error()};
            }
            return Identity{*keys, std::move(**lock)};
        }
    }
    return failure("{}: {} games are already running from this folder", data_folder.string(), most_games);
}

}  // namespace sz
