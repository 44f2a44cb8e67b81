#include "common/os/file_lock.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace sz {

Result<std::optional<FileLock>> FileLock::try_take(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    FileLock lock{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    if (lock.descriptor_ < 0) {
        return failure("{}: cannot write to this folder: {}", path.parent_path().string(),
                       error ? error.message() : std::strerror(errno));
    }
    if (flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) {
        return std::optional{std::move(lock)};
    }
    if (errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    return failure("{}: cannot lock it: {}", path.string(), std::strerror(errno));
}

Result<FileLock> FileLock::wait_for_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    FileLock lock{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (lock.descriptor_ < 0 || flock(lock.descriptor_, LOCK_EX) != 0) {
        return failure("{}: cannot write to this folder: {}", folder.string(),
                       error ? error.message() : std::strerror(errno));
    }
    return lock;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

}  // namespace sz
