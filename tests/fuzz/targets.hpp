#pragma once

#include "client/link/scene.hpp"
#include "common/base/bytes.hpp"

namespace sz {

/// Something that parses a stranger's bytes. It passes if it neither crashes, hangs nor trips a sanitizer.
struct FuzzTarget {
    std::string_view name;
    void (*run)(ByteView bytes);
    std::vector<Bytes> (*seeds)();
};

[[nodiscard]] std::vector<FuzzTarget> wire_targets();
[[nodiscard]] std::vector<FuzzTarget> file_targets();

/// Draws and sounds a scene, with no window or device.
void show(const Scene& scene, const std::shared_ptr<const Content>& content);

}  // namespace sz
