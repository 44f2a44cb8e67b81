#include "common/wire/packed_content.hpp"

#include "common/content/load.hpp"
#include "common/content/validate.hpp"
#include "common/secure/keys.hpp"
#include "common/wire/archive.hpp"
#include "common/wire/messages.hpp"

namespace sz {
namespace {

/// The tables' sizes come first, since they bound the references in the tables.
void put_or_take_sizes(auto& archive, TableSizes& sizes) {
    archive(field("sizes", sizes, between(0, max_definitions)));
}

}  // namespace

Result<PackedContent> pack_content(Content content) {
    auto sizes = content.sizes();
    BitSink sink;
    BitWriter writer{sink, sizes};
    put_or_take_sizes(writer, sizes);
    writer.write(content);
    auto bytes = sink.bytes();
    if (bytes.size() > max_content_bytes) {
        return failure("the content compiles to {} bytes, but at most {} can be sent to players", bytes.size(),
                       max_content_bytes);
    }
    const auto hash = sha256(bytes);
    return PackedContent{std::make_shared<const Content>(std::move(content)), std::move(bytes), hash};
}

Result<PackedContent> unpack_content(ByteView bytes) {
    BitSource source{bytes};
    TableSizes sizes{};
    BitReader head{source, sizes};
    put_or_take_sizes(head, sizes);
    Content content;
    BitReader{source, sizes}.read(content);
    if (source.finish() || content.sizes() != sizes) {
        return failure("the content is damaged");
    }
    if (const auto flaws = validate(content); !flaws.empty()) {
        return failure("the content has a mistake: {}", describe(flaws.front()));
    }
    return PackedContent{
        std::make_shared<const Content>(std::move(content)), {bytes.begin(), bytes.end()}, sha256(bytes)};
}

Result<PackedContent> load_packed_content(const std::filesystem::path& extra_folder) {
    auto content = load_content(extra_folder);
    return content ? pack_content(std::move(*content)) : std::unexpected{content.error()};
}

}  // namespace sz
