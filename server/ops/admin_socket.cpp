#include "server/ops/admin_socket.hpp"

#include "common/os/sockets.hpp"
#include "server/ops/web_server.hpp"

namespace sz {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view socket_name = "admin.sock";

}  // namespace

Result<std::shared_ptr<WebServer>> serve_admin(const fs::path& data_folder, Admin& admin) {
    auto web = std::make_shared<WebServer>();
    (*web)->Post("/", [&admin](const httplib::Request& request, httplib::Response& response) {
        const auto answer = admin.handle(request.body);
        response.status = answer ? 200 : 400;
        response.set_content(answer ? text_of(*answer) : answer.error(), answer ? "application/json" : "text/plain");
    });
    const auto path = data_folder / socket_name;
    std::error_code error;
    fs::remove(path, error);  // A crash leaves one behind, and the folder's lock shows that nobody serves it.
    if (!(*web)->set_address_family(AF_UNIX).bind_to_port(ShortPath{path}.text(), 1)) {
        return failure("{}: cannot listen on it: {}", path.string(), std::strerror(errno));
    }
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, error);
    web->start();
    return web;
}

Result<Json> call_admin(const fs::path& data_folder, const Json& request) {
    const auto path = data_folder / socket_name;
    const ShortPath address{path};
    httplib::Client client{address.text(), 1};
    client.set_address_family(AF_UNIX);
    client.set_read_timeout(600);  // A backup can be large.
    const auto response = client.Post("/", text_of(request), "application/json");
    if (!response) {
        return failure(
            "{}: no server answers there; check that it runs, that --data-dir is its data folder, and that you are its "
            "user",
            path.string());
    }
    if (response->status != 200) {
        return failure("{}", response->body.empty() ? "the request is too large" : response->body);
    }
    return Json::parse(response->body);
}

}  // namespace sz
