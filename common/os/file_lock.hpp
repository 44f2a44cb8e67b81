#pragma once

#include <filesystem>
#include <optional>

#include "common/base/result.hpp"

namespace sz {

/// Held until it is destroyed, or its process ends in any way.
class FileLock {
public:
    /// None if someone else holds it. Makes the file and its folders.
    [[nodiscard]] static Result<std::optional<FileLock>> try_take(const std::filesystem::path& path);

    /// Waits for any other holder, so hold it only briefly. Makes the folder.
    [[nodiscard]] static Result<FileLock> wait_for_folder(const std::filesystem::path& folder);

    FileLock(FileLock&& other) noexcept : descriptor_{std::exchange(other.descriptor_, -1)} {}
    FileLock& operator=(FileLock&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_{descriptor} {}
    int descriptor_;
};

}  // namespace sz
