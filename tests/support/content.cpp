#include "tests/support/content.hpp"

#include <stdexcept>

#include "common/content/load.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

Content loaded(const std::filesystem::path& extra_folder) {
    auto content = load_content(extra_folder);
    if (!content) {
        throw std::runtime_error{content.error()};
    }
    return std::move(*content);
}

}  // namespace

std::filesystem::path source_folder() {
    return STRIKEZONE_SOURCE;
}

const Content& game_content() {
    static const auto content = loaded({});
    return content;
}

const PackedContent& packed_game_content() {
    static const auto packed = pack_content(game_content()).value();
    return packed;
}

Content content_with(std::string_view toml) {
    const TemporaryFolder folder;
    folder.write("extra.toml", toml);
    return loaded(folder.path());
}

}  // namespace sz
