#include "common/os/listening_socket.hpp"

#include <cstring>

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/os/sockets.hpp"

namespace sz {
namespace {

/// Afterwards `address` is what the socket was really bound to.
template <class Address>
Result<int> listen_at(Address& address) {
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    const int descriptor = socket(generic->sa_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const auto set = [&](int option, int value) {
        return setsockopt(descriptor, SOL_SOCKET, option, &value, sizeof value) == 0;
    };
    // Left alone, the kernel would let each connection's buffers grow to megabytes.
    if (descriptor >= 0 && set(SO_REUSEADDR, 1) && set(SO_RCVBUF, 4 << 10) && set(SO_SNDBUF, 16 << 10) &&
        bind(descriptor, generic, size) == 0 && listen(descriptor, SOMAXCONN) == 0 &&
        getsockname(descriptor, generic, &size) == 0) {
        return descriptor;
    }
    const auto cause = failure("{}", std::strerror(errno));
    close(descriptor);
    return cause;
}

}  // namespace

Result<ListeningSocket> listen_on_tcp(std::uint32_t address, std::uint16_t port) {
    sockaddr_in place{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(address)}};
    const auto descriptor = listen_at(place);
    return descriptor ? Result<ListeningSocket>{ListeningSocket{*descriptor, ntohs(place.sin_port)}}
                      : std::unexpected{descriptor.error()};
}

Result<ListeningSocket> listen_on_path(const std::filesystem::path& path) {
    const ShortPath name{path};
    sockaddr_un place{.sun_family = AF_UNIX};
    name.text().copy(place.sun_path, sizeof place.sun_path - 1);
    const auto descriptor = listen_at(place);
    chmod(path.c_str(), 0600);
    return descriptor ? Result<ListeningSocket>{ListeningSocket{*descriptor}} : std::unexpected{descriptor.error()};
}

}  // namespace sz
