#include "server/store/checkpoints.hpp"

#include "common/secure/keys.hpp"

namespace sz {

StoredCheckpoint encode_checkpoint(const CheckpointNews& news) {
    if (!news.checkpoint) {
        return {news.slot};
    }
    const auto& [record, exact, content] = *news.checkpoint;
    return {
        news.slot, wall_now(), encode_record(record), encode_exact(*exact, *content->content), key_text(content->hash),
        content};
}

CheckpointReader::CheckpointReader(Store& store, const PackedContent& current)
    : store_{store}, contents_{{key_text(current.hash), std::make_shared<const PackedContent>(current)}} {}

Result<RoomCheckpoint> CheckpointReader::read(const StoredCheckpoint& stored) {
    auto record = decode_record(stored.record);
    if (!record) {
        return std::unexpected{record.error()};
    }
    const auto [entry, is_new] = contents_.try_emplace(stored.content_hash);
    if (is_new) {
        auto content = unpack_content(store_.checkpoint_content(stored.content_hash).value_or(Bytes{}));
        if (content && key_text(content->hash) == stored.content_hash) {
            entry->second = std::make_shared<const PackedContent>(std::move(*content));
        }
    }
    const auto& content = entry->second;
    return RoomCheckpoint{std::move(*record), content ? decode_exact(stored.world, *content->content) : std::nullopt,
                          content};
}

Result<> restore_rooms(Server& server, Store& store, Instant now,
                       const std::function<void(const std::string& room, const std::string& cause)>& damaged) {
    const auto all = store.checkpoints();
    if (!all) {
        return std::unexpected{all.error()};
    }
    CheckpointReader reader{store, server.policy().content};
    std::vector<StoredCheckpoint> discarded;
    for (const auto& stored : *all) {
        auto checkpoint = reader.read(stored);
        if (!checkpoint) {
            damaged(stored.slot, checkpoint.error());
            discarded.push_back({stored.slot});
            continue;
        }
        // A game's own saved run, if this is a game's folder, is not one of a dedicated server's rooms.
        const auto& record = checkpoint->record;
        if (stored.slot == record.name) {
            const bool has_ended = record.tally && store.has_ended(record.tally->id()).value_or(false);
            server.restore(std::move(*checkpoint), has_ended, now);
        }
    }
    if (!discarded.empty()) {
        std::ignore =
            store.save({}, discarded);  // If the disk is full, they are only reported again at the next start.
    }
    return {};
}

}  // namespace sz
