#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

void run_connecting(Context& context, const std::string& server, Approach approach) {
    auto& ui = context.ui;
    auto page = narrowed(ui.page("Connecting"), 620);
    cut_top(page, 40);
    auto area = inset(ui.section(cut_top(page, 370, 24), ""), 14);
    const auto centre = cut_top(area, 210).centre();
    const auto turn = static_cast<float>(std::fmod(ui.seconds() * 3, full_turn));
    ui.painter.circle(centre, 70, inks::label * 0.35F, 1.2F);
    ui.painter.neon_arc(centre, glm::vec2{70}, turn, turn + 1.8F, inks::cyan, 3);
    ui.painter.neon_arc(centre, glm::vec2{48}, -turn, -turn + 2.4F, inks::pink, 2);
    ui.label(cut_top(area, 40, 24), server, {.size = 26, .align = Align::centre});

    constexpr auto steps = words("Finding the host", "Calling the server", "Joining the crew");
    const auto bars = cut_top(area, 6);
    const auto captions = cut_top(area, 28);
    const auto current = static_cast<std::size_t>(approach);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Ink colour = i < current ? inks::cyan : i == current ? inks::white : inks::faint * 0.7F;
        ui.painter.fill(column(bars, i, steps.size()), colour);
        ui.label(column(captions, i, steps.size()), steps[i], {.size = 16, .colour = colour, .align = Align::centre});
    }
    context.requests.leave = ui.back_button(narrowed(cut_top(page), 260), "Cancel");
}

Screen password_screen(const Destination& destination, bool for_room) {
    const auto password = for_room ? &Destination::room_password : &Destination::server_password;
    return prompt_screen({.title = for_room ? "The room's password" : "The server's password",
                          .help = (destination.*password).empty()
                                      ? fmt::format("{} asks for a password.", short_form(destination.address))
                                      : "That password was wrong. Try again.",
                          .secret = true,
                          .answer = [=](Context& context, const std::string& text) {
                              context.requests.travel = destination;
                              (*context.requests.travel).*password = text;
                              return Result<>{};
                          }});
}

Dialog::Answer travel_answer(std::string label, Destination destination) {
    return {std::move(label), [to = std::move(destination)](Context& context) { context.requests.travel = to; }};
}

}  // namespace

Screen connecting_screen(std::string server, Approach approach) {
    return {"Connecting",
            [name = std::move(server), approach](Context& context) { run_connecting(context, name, approach); }};
}

Screen link_screen(const Destination& destination) {
    Dialog dialog{.title = "Join this game?",
                  .text = "A link asks to connect to this server, which will see your name and your network address.",
                  .facts = {{"SERVER", host_and_port(destination.address)}},
                  .answers = {travel_answer("Connect", destination)},
                  .dismissal = "Cancel"};
    if (!destination.address.room.empty()) {
        dialog.facts.emplace_back("ROOM", destination.address.room);
    }
    return dialog_screen(std::move(dialog));
}

Screen ending_screen(const Destination& destination, const Ending& ending, std::optional<Bytes32> expected_key) {
    if (ending.refusal == Refusal::wrong_password || ending.refusal == Refusal::wrong_room_password) {
        return password_screen(destination, ending.refusal == Refusal::wrong_room_password);
    }
    if (ending.offered_key && expected_key) {
        auto trusting = destination;
        trusting.address.key = ending.offered_key;
        trusting.key_accepted = true;
        return dialog_screen(
            {.title = "The server's key has changed",
             .text = fmt::format("{} may have been set up afresh, or this may be an impostor. Accept only if "
                                 "its owner confirms the new key.",
                                 short_form(destination.address)),
             .facts = {{"EXPECTED", key_text(*expected_key)}, {"OFFERED", key_text(*ending.offered_key)}},
             .answers = {travel_answer("Accept", trusting)}});
    }
    const bool cut_off = ending.cause == Ending::Cause::lost || ending.refusal == Refusal::kicked ||
                         ending.refusal == Refusal::idle || ending.refusal == Refusal::replaced ||
                         ending.refusal == Refusal::host_left;
    return dialog_screen({.title = cut_off                                 ? "Disconnected"
                                   : destination.purpose == Purpose::guest ? "Could not join"
                                                                           : "Could not start",
                          .text = capitalised(ending.message) + ".",
                          .answers = {travel_answer("Try again", destination)}});
}

}  // namespace sz
