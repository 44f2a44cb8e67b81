#include "tests/support/arena.hpp"

#include "common/os/files.hpp"
#include "tests/support/content.hpp"

namespace sz {

Content arena_content(std::string_view more) {
    return content_with(read_file(source_folder() / "tests/support/arena.toml", 1 << 20).value().append(more));
}

}  // namespace sz
