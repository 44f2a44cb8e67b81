#pragma once

#include "common/base/bytes.hpp"
#include "common/base/random.hpp"

namespace sz {

/// Something that parses a stranger's bytes. It passes if it neither crashes, hangs nor trips a sanitizer.
struct FuzzTarget {
    std::string_view name;
    void (*run)(ByteView bytes);
    /// Makes a well-formed input with odd values in it, for libFuzzer to run and to build on.
    Bytes (*invent)(Random& random);
    int invented_percent = 5;  ///< Of all inputs. The rest are libFuzzer's own changes to earlier ones.
};

[[nodiscard]] FuzzTarget admin_target();
[[nodiscard]] FuzzTarget checkpoints_target();
[[nodiscard]] FuzzTarget content_target();
[[nodiscard]] FuzzTarget handshake_target();
[[nodiscard]] FuzzTarget messages_target();
[[nodiscard]] FuzzTarget replays_target();
[[nodiscard]] FuzzTarget requests_target();
[[nodiscard]] FuzzTarget snapshots_target();

}  // namespace sz
