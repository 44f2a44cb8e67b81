#pragma once

#include <filesystem>

#include "common/wire/packed_content.hpp"

namespace sz {

/// The top of the checkout.
[[nodiscard]] std::filesystem::path source_folder();

/// The game's own content, loaded once.
[[nodiscard]] const Content& game_content();
[[nodiscard]] const PackedContent& packed_game_content();

/// The game's own content with some TOML on top, as an author's folder would add it. Throws on a mistake.
[[nodiscard]] Content content_with(std::string_view toml);

}  // namespace sz
