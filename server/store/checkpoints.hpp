#pragma once

// Between a server's rooms and the store's checkpoints.

#include "server/room/server.hpp"
#include "server/store/store.hpp"

namespace sz {

/// Takes a fraction of a millisecond, so it is for no game thread.
[[nodiscard]] StoredCheckpoint encode_checkpoint(const CheckpointNews& news);

/// Decodes checkpoints, and reads each content that they name only once.
class CheckpointReader {
public:
    /// `current` is the content that most of them will have.
    CheckpointReader(Store& store, const PackedContent& current);

    /// It fails only if the record is damaged. Without a world that can be read, the result has no `exact`.
    [[nodiscard]] Result<RoomCheckpoint> read(const StoredCheckpoint& stored);

private:
    Store& store_;
    std::map<std::string, std::shared_ptr<const PackedContent>> contents_;  ///< Null where it cannot be read.
};

/// Brings back every room of a dedicated server, before its loop starts. A damaged checkpoint is reported and deleted.
[[nodiscard]] Result<> restore_rooms(
    Server& server, Store& store, Instant now,
    const std::function<void(const std::string& room, const std::string& cause)>& damaged);

}  // namespace sz
