#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

Result<> set_host_port(Context& context, const std::string& text) {
    const auto address = parse_address(text.empty() ? "localhost" : "localhost:" + text);
    if (!address) {
        return failure("the port must be a number from 1 to 65535");
    }
    context.settings().host.port = address->port;
    return {};
}

struct HostScreen {
    /// Shared with the prompt that asks for it, and never saved.
    std::shared_ptr<std::string> password = std::make_shared<std::string>();

    void operator()(Context& context) const {
        auto& ui = context.ui;
        auto& host = context.settings().host;
        auto area = narrowed(ui.page("Host"), 680);
        if (ui.button(cut_top(area, 60, 22), "Start hosting", Emphasis::primary)) {
            context.requests.travel = {.purpose = Purpose::host, .server_password = *password};
        }
        name_entry(context, cut_top(area));
        if (ui.entry(cut_top(area), "Game's name", hosted_name(host, context.pilot_name))) {
            context.open(prompt_screen({.title = "Game's name",
                                        .help = "Friends on your network see it under Join.",
                                        .text = host.name,
                                        .max_bytes = max_server_name_bytes,
                                        .answer = [](Context& then, const std::string& name) {
                                            then.settings().host.name = name;
                                            return Result<>{};
                                        }}));
        }
        if (ui.entry(cut_top(area), "Password", password->empty() ? "None" : "Set")) {
            context.open(prompt_screen({.title = "Password",
                                        .help = "Friends must give it to join. Leave it empty for none.",
                                        .secret = true,
                                        .answer = [kept = password](Context& /*then*/, const std::string& text) {
                                            *kept = text;
                                            return Result<>{};
                                        }}));
        }
        if (ui.entry(cut_top(area), "UDP port", host.port == 0 ? "Any that is free" : std::to_string(host.port))) {
            context.open(
                prompt_screen({.title = "UDP port",
                               .help = fmt::format("Friends find a game by themselves only on port {}.", default_port),
                               .text = std::to_string(host.port),
                               .max_bytes = 5,
                               .answer = set_host_port}));
        }
        ui.toggle(cut_top(area, row_height, 22), "Internet play", host.internet);
        context.requests.close = ui.back_button(cut_bottom(area, row_height, 22));
        ui.prose(ui.section(area, "WHO CAN JOIN"),
                 host.internet
                     ? "Anyone who has your link or your address. The game asks your router to open the port, and "
                       "closes it again when you stop. A password keeps strangers out."
                     : "Anyone on your own network: they will see your game under Join. For friends elsewhere, "
                       "turn on internet play.");
    }
};

}  // namespace

Screen host_screen() {
    return {"Host", HostScreen{}};
}

}  // namespace sz
