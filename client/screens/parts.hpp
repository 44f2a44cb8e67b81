#pragma once

// Pieces that several screens share.

#include "client/screens/screen.hpp"
#include "client/view/view_options.hpp"

namespace sz {

/// In the cockpit, the top of a line that lies below chat and above the view's own captions.
inline constexpr float cockpit_line_top = 464;

[[nodiscard]] std::string capitalised(std::string_view text);

[[nodiscard]] Palette palette_of(const Settings& settings);
[[nodiscard]] Ink member_ink(const Context& context, const RosterEntry& member);
/// The label of an action's control on the device last used.
[[nodiscard]] std::string key_for(const Context& context, Action action);
/// All that the settings say of the view, but for its quality.
[[nodiscard]] ViewOptions view_options(const Settings& settings, Device device);
[[nodiscard]] ControlNames control_names(const Bindings& keys, Device device);

/// With no medal, it draws the place for one.
void draw_medal(Painter& painter, glm::vec2 centre, float radius, std::optional<Medal> medal);
/// The medal for the stage just cleared, in a line.
void draw_sector_cleared(Context& context, Box box);
/// Neon lines through points of a grid, each written as two digits. A blank lifts the pen.
void draw_strokes(Painter& painter, std::string_view strokes, Ink colour, float width,
                  const std::function<glm::vec2(glm::vec2)>& place);
void draw_logo(Painter& painter, const Box& box, double seconds);

/// The latest lines that fit and are no older than `max_age`, with the newest at the bottom.
void draw_chat(Context& context, Box box, Duration max_age = Duration::max());
void draw_network_overlay(Ui& ui, Box box, const std::deque<LinkSample>& history);
/// The cards of the ship's offer, small, for a pilot who has to go on flying.
void offer_in_flight(Context& context, Box box);

/// Calls `draw_row` for each of `count` rows that is on `page`. The wheel and a stepper below the rows turn the page.
void paged_list(Context& context, Box area, std::size_t count, int& page,
                const std::function<void(const Box& row, std::size_t index)>& draw_row);
void name_entry(Context& context, const Box& box);
void ready_button(Context& context, const Box& box, std::string_view text);
/// Asks first, if there are other people in it.
void leave_room(Context& context);
void copy_invite(Context& context);
/// "Take-off in 12", or nothing.
[[nodiscard]] std::string countdown(const RoomView& room);

}  // namespace sz
