#include "common/os/sockets.hpp"

#include <array>
#include <memory>

#include <fcntl.h>
#include <ifaddrs.h>
#include <linux/sock_diag.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

namespace sz {

std::vector<LanInterface> lan_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, &freeifaddrs};
    const auto ip_of = [](const sockaddr* address) {
        return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
    };
    std::vector<LanInterface> found;
    for (const auto* each = first; each != nullptr; each = each->ifa_next) {
        constexpr unsigned wanted = IFF_UP | IFF_BROADCAST;
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET && (each->ifa_flags & wanted) == wanted) {
            found.push_back({ip_of(each->ifa_addr), ip_of(each->ifa_addr) | ~ip_of(each->ifa_netmask)});
        }
    }
    return found;
}

int receive_buffer_of(int socket) {
    int bytes = 0;
    socklen_t size = sizeof bytes;
    getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, &size);
    return bytes;
}

int receive_backlog_of(int socket) {
    std::array<std::uint32_t, SK_MEMINFO_VARS> memory{};
    socklen_t size = sizeof memory;
    getsockopt(socket, SOL_SOCKET, SO_MEMINFO, memory.data(), &size);
    return static_cast<int>(memory[SK_MEMINFO_RMEM_ALLOC]);
}

void allow_many_sockets() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

ShortPath::ShortPath(const std::filesystem::path& path)
    : folder_{open(path.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)},
      text_{"/proc/self/fd/" + std::to_string(folder_) + "/" + path.filename().string()} {}

ShortPath::~ShortPath() {
    close(folder_);
}

Waker::Waker() : event_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)} {}

Waker::~Waker() {
    close(event_);
}

void Waker::wait(int socket, Duration most) const {
    std::array watched{pollfd{socket, POLLIN, 0}, pollfd{event_, POLLIN, 0}};
    poll(watched.data(), watched.size(), static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(most).count()));
    if (eventfd_t count = 0; watched[1].revents != 0) {
        eventfd_read(event_, &count);
    }
}

void Waker::wake() const {
    eventfd_write(event_, 1);
}

}  // namespace sz
