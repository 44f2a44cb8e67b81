// The store's checkpoints, and the content that they were made with.

#include "server/store/store.hpp"

namespace sz {

Result<> Store::put(const StoredCheckpoint& checkpoint) {
    if (checkpoint.record.empty()) {
        return database_.run("DELETE FROM checkpoints WHERE slot = ?", {checkpoint.slot});
    }
    bool has_content = false;
    auto done = database_.run("SELECT 1 FROM checkpoint_contents WHERE hash = ?", {checkpoint.content_hash},
                              [&](const Database::Row& /*row*/) { has_content = true; });
    if (done && !has_content) {
        done = database_.run("DELETE FROM checkpoint_contents WHERE hash NOT IN (SELECT content FROM checkpoints)");
        done = done ? database_.run("INSERT INTO checkpoint_contents VALUES (?, ?)",
                                    {checkpoint.content_hash, ByteView{checkpoint.content->bytes}})
                    : done;
    }
    return done ? database_.run(R"(INSERT INTO checkpoints VALUES (?1, ?2, 0, ?3, ?4, ?5)
                                   ON CONFLICT DO UPDATE SET saved = ?2, used = 0, content = ?3, record = ?4, world = ?5)",
                                {checkpoint.slot, checkpoint.saved.time_since_epoch().count(), checkpoint.content_hash,
                                 ByteView{checkpoint.record}, ByteView{checkpoint.world}})
                : done;
}

Result<std::vector<StoredCheckpoint>> Store::checkpoints(std::string_view slot) {
    return select<StoredCheckpoint>(
        "SELECT slot, saved, record, world, content, used FROM checkpoints WHERE coalesce(?1, '') IN ('', slot)",
        {slot}, [](const Database::Row& row) {
            return StoredCheckpoint{row.text(0),        WallTime{std::chrono::seconds{row.integer(1)}},
                                    row.blob(2),        row.blob(3),
                                    row.text(4),        nullptr,
                                    row.integer(5) != 0};
        });
}

Result<Bytes> Store::checkpoint_content(std::string_view hash) {
    const auto rows = select<Bytes>("SELECT content FROM checkpoint_contents WHERE hash = ?", {hash},
                                    [](const Database::Row& row) { return row.blob(0); });
    return rows ? Result<Bytes>{rows->empty() ? Bytes{} : rows->front()} : std::unexpected{rows.error()};
}

Result<> Store::mark_used(std::string_view slot) {
    const std::scoped_lock lock{mutex_};
    return database_.transaction(
        [&] { return database_.run("UPDATE checkpoints SET used = 1 WHERE slot = ?", {slot}); });
}

}  // namespace sz
