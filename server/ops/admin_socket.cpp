#include "server/ops/admin_socket.hpp"

#include <httplib.h>

#include "common/os/sockets.hpp"

namespace sz {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view socket_name = "admin.sock";

}  // namespace

Result<std::unique_ptr<HttpServer>> serve_admin(const fs::path& data_folder, Admin& admin, const Log& log) {
    const auto path = data_folder / socket_name;
    std::error_code ignored;
    fs::remove(path, ignored);  // A crash leaves one behind, and the folder's lock shows that nobody serves it.
    const auto socket = listen_on_path(path);
    if (!socket) {
        return failure("{}: cannot listen on it: {}", path.string(), socket.error());
    }
    const auto answer = [&admin](const std::string& request) {
        const auto done = admin.handle(request);
        return done ? HttpResponse{200, "application/json", std::make_shared<const std::string>(text_of(*done))}
                    : plain_text(400, done.error());
    };
    return HttpServer::start(*socket, {{"POST", "/", answer}},
                             [&log](const std::string& cause) { log.warn("admin_socket", {{"cause", cause}}); });
}

Result<Json> call_admin(const fs::path& data_folder, const Json& request) {
    const auto path = data_folder / socket_name;
    const auto body = text_of(request);
    if (body.size() > HttpServer::max_body_bytes) {
        return failure("the request is too large: the limit is {} bytes", HttpServer::max_body_bytes);
    }
    const ShortPath address{path};
    httplib::Client client{address.text(), 1};
    client.set_address_family(AF_UNIX);
    client.set_read_timeout(600);  // A backup can be large.
    const auto response = client.Post("/", body, "application/json");
    if (!response) {
        return failure(
            "{}: no server answers there; check that it runs, that --data-dir is its data folder, and that you are its "
            "user",
            path.string());
    }
    if (response->status != 200) {
        return failure("{}", response->body);
    }
    return Json::parse(response->body);
}

}  // namespace sz
