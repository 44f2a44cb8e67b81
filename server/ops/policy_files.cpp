#include "server/ops/policy_files.hpp"

#include <sstream>

#include "common/base/text.hpp"
#include "common/os/files.hpp"
#include "common/secure/keys.hpp"

namespace sz {

Result<std::vector<Ban>> read_list_file(const std::filesystem::path& path) {
    auto text = path.empty() ? std::string{} : read_file(path, std::size_t{4} << 20);
    if (!text) {
        return std::unexpected{text.error()};
    }
    std::vector<Ban> entries;
    std::istringstream stream{with_plain_line_ends(std::move(*text))};
    int number = 0;
    for (std::string raw; std::getline(stream, raw);) {
        ++number;
        const auto line = clean_text(raw.substr(0, 1000), 250);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const auto word = line.substr(0, line.find(' '));
        const auto ip = parse_ip(word);
        entries.push_back({.key = parse_key(word),
                           .ip = ip ? std::optional{*ip} : std::nullopt,
                           .reason = std::string{trimmed(line.substr(word.size()))}});
        if (!ip && !entries.back().key) {
            return failure("{}:{}: '{}' is neither a pilot's key nor an IPv4 address", path.string(), number,
                           clean_text(word, 60));
        }
    }
    return entries;
}

Result<Policy> load_policy(const ServerSettings& settings) {
    auto content = load_packed_content(settings.content);
    const auto password = settings.password_file.empty() ? std::string{} : read_password_file(settings.password_file);
    auto allowed = read_list_file(settings.allow_file);
    auto bans = read_list_file(settings.bans_file);
    if (!content || !password || !allowed || !bans) {
        return std::unexpected{!content    ? content.error()
                               : !password ? password.error()
                               : !allowed  ? allowed.error()
                                           : bans.error()};
    }
    if (const auto setup = settings.stage.empty() ? Setup{} : setup_named(settings.stage, *content->content); !setup) {
        return std::unexpected{setup.error()};
    }
    return Policy{.content = std::move(*content),
                  .name = settings.name,
                  .max_players = settings.max_players,
                  .max_per_address = settings.max_per_address,
                  .password = *password,
                  .stage = settings.stage,
                  .seed = settings.seed,
                  .allowed = settings.allow_file.empty() ? std::nullopt : std::optional{std::move(*allowed)},
                  .bans = std::move(*bans)};
}

}  // namespace sz
