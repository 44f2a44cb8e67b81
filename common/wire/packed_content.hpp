#pragma once

#include <filesystem>
#include <memory>

#include "common/base/bytes.hpp"
#include "common/base/result.hpp"
#include "common/content/content.hpp"

namespace sz {

/// Content, with the form in which it travels.
struct PackedContent {
    std::shared_ptr<const Content> content;
    Bytes bytes;
    Bytes32 hash{};
};

/// Fails if the content is too large to send.
[[nodiscard]] Result<PackedContent> pack_content(Content content);

/// Checks a stranger's content as strictly as an author's files.
[[nodiscard]] Result<PackedContent> unpack_content(ByteView bytes);

/// `load_content`, then `pack_content`.
[[nodiscard]] Result<PackedContent> load_packed_content(const std::filesystem::path& extra_folder = {});

}  // namespace sz
