#pragma once

// What ENet does not offer.

#include <cstdint>
#include <filesystem>
#include <vector>

#include "common/base/time.hpp"

namespace sz {

/// IPv4 addresses, with the first number in the highest byte.
struct LanInterface {
    std::uint32_t address = 0;
    std::uint32_t broadcast = 0;
};

/// The interfaces that are up and can broadcast.
[[nodiscard]] std::vector<LanInterface> lan_interfaces();

[[nodiscard]] int receive_buffer_of(int socket);
/// How much of that buffer the waiting datagrams take.
[[nodiscard]] int receive_backlog_of(int socket);

/// Lets a process that opens a socket for each of thousands of bots have as many as the system allows.
void allow_many_sockets();

/// A Unix socket's path can have only about 100 bytes. This names a file by a short path for as long as it lives.
class ShortPath {
public:
    explicit ShortPath(const std::filesystem::path& path);
    ShortPath(const ShortPath&) = delete;
    ShortPath& operator=(const ShortPath&) = delete;
    ~ShortPath();

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    int folder_;
    std::string text_;
};

/// A sleep on a socket that another thread, or a signal handler, can end.
class Waker {
public:
    Waker();
    Waker(const Waker&) = delete;
    Waker& operator=(const Waker&) = delete;
    ~Waker();

    void wait(int socket, Duration most) const;
    void wake() const;

private:
    int event_;
};

}  // namespace sz
