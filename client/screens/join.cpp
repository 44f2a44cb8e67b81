#include "client/platform/clipboard.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

struct Listing {
    Address address;
    std::string_view source;
    std::optional<FoundServer> answer;
    bool from_lan = false;
};

std::string state_of(const ServerInfo& info) {
    if (info.protocol != protocol_version) {
        return "Other version";
    }
    return info.draining ? "Closing" : info.players >= info.max_players ? "Full" : info.password ? "Password" : "";
}

/// A server on the LAN that the player has saved goes by the saved name, so that the key pinned to that name is
/// checked.
Address lan_address(Endpoint server, const std::vector<Listing>& saved) {
    const auto same = std::ranges::find_if(
        saved, [&](const Listing& each) { return each.answer && each.answer->endpoint == server; });
    return same == saved.end() ? Address{to_string(server.ip), server.port}
                               : Address{.host = same->address.host, .port = server.port, .key = same->address.key};
}

class JoinScreen {
public:
    void operator()(Context& context) {
        auto& ui = context.ui;
        auto area = ui.page("Join");
        const auto listings = survey(context);
        const auto bottom = cut_bottom(area, row_height, 14);
        const auto top = cut_top(area, 48, 14);

        if (ui.button(top, "Type or paste an address", Emphasis::primary)) {
            ask_address(context, "");
        } else if (ui.take(MenuKey::paste)) {
            ask_address(context, clipboard_text());
        }
        if (listings.empty()) {
            offer_other_ways(context, area);
        } else {
            paged_list(context, area, listings.size(), page_,
                       [&](const Box& row, std::size_t index) { list_server(context, row, listings[index]); });
        }
        ui.toggle(column(bottom, 0, 2), "Only watch", spectate_);
        context.requests.close = ui.back_button(column(bottom, 1, 2));
    }

private:
    /// Questions go out only from here, and so only while this screen is on top.
    std::vector<Listing> survey(Context& context) {
        const auto& host = context.settings().host;
        if (!finder_) {
            finder_ = context.services.make_finder(host.ip());
        }
        const bool asks = context.now >= next_question_;
        if (asks) {
            next_question_ = context.now + 1s;
            finder_->ask_lan(default_port, context.now);
            if (host.port != default_port && host.port != 0) {
                finder_->ask_lan(static_cast<std::uint16_t>(host.port), context.now);
            }
        }
        const auto found = finder_->found(context.now);
        const auto saved = saved_servers(context, found, asks);
        std::vector<Listing> listings;
        for (const auto& server : found) {
            if (server.on_lan) {
                listings.push_back({lan_address(server.endpoint, saved), "LAN", server, true});
            }
        }
        for (const auto& listing : saved) {
            if (std::ranges::count(listings, listing.address, &Listing::address) == 0) {
                listings.push_back(listing);
            }
        }
        return listings;
    }

    /// The favourites and then the recent servers, each with its answer among `found`.
    std::vector<Listing> saved_servers(Context& context, const std::vector<FoundServer>& found, bool asks) {
        std::vector<Listing> listings;
        const auto add = [&](const std::string& text, std::string_view source) {
            const auto address = parse_address(text);
            if (!address || std::ranges::count(listings, *address, &Listing::address) > 0) {
                return;
            }
            auto& listing = listings.emplace_back(Listing{*address, source});
            if (const auto endpoint = endpoint_of(context, *address)) {
                if (asks) {
                    finder_->ask(*endpoint, context.now);
                }
                const auto answer = std::ranges::find(found, *endpoint, &FoundServer::endpoint);
                listing.answer = answer == found.end() ? std::nullopt : std::optional{*answer};
            }
        };
        for (const auto& text : context.profile.servers.favourites) {
            add(text, "Favourite");
        }
        for (const auto& text : context.profile.servers.recent) {
            add(text, "Recent");
        }
        return listings;
    }

    std::optional<Endpoint> endpoint_of(Context& context, const Address& address) {
        auto& lookup = lookups_[address.host];
        if (!lookup.valid()) {
            lookup = context.services.look_up(address.host);
        }
        return finished(lookup) && lookup.get() ? std::optional{Endpoint{*lookup.get(), address.port}} : std::nullopt;
    }

    void ask_address(Context& context, std::string text) const {
        context.open(prompt_screen(
            {.title = "Address",
             .help = "A friend's link, a host's name, or an address such as 192.168.1.20:7477.",
             .text = std::move(text),
             .max_bytes = 500,
             .answer = [spectate = spectate_](Context& then, const std::string& typed) -> Result<> {
                 const auto address = parse_address(typed);
                 if (!address) {
                     return std::unexpected{address.error()};
                 }
                 then.requests.travel = {.purpose = Purpose::guest, .address = *address, .spectate = spectate};
                 return {};
             }}));
    }

    static void offer_other_ways(Context& context, const Box& box) {
        auto& ui = context.ui;
        auto area = narrowed(inset(ui.section(box, ""), 0, 30), 560);
        const auto dish = cut_top(area, 170, 18).centre();
        for (const float radius : {28.0F, 56.0F, 84.0F}) {
            ui.painter.circle(dish, radius, inks::label * 0.5F, 1.2F);
        }
        const auto sweep = static_cast<float>(std::fmod(ui.seconds() * 2, full_turn));
        ui.painter.neon(dish, dish + heading(sweep) * 84.0F, inks::cyan, 2);
        ui.painter.neon_arc(dish, glm::vec2{84}, sweep - 0.8F, sweep, inks::cyan, 2);
        const auto buttons = cut_bottom(area, 48);
        ui.label(cut_top(area, 34), "No games on your network yet", {.size = 24, .align = Align::centre});
        ui.prose(area, "Any that start will appear here. Meanwhile, fly with wingmates, or host a game for friends.",
                 {.size = 17, .colour = inks::pale, .align = Align::centre});
        if (ui.button(column(buttons, 0, 2), "Play")) {
            context.requests.travel = solo_flight();
        }
        if (ui.button(column(buttons, 1, 2), "Host")) {
            context.open(host_screen());
        }
    }

    void list_server(Context& context, Box row, const Listing& listing) const {
        auto& ui = context.ui;
        const auto address = short_form(listing.address);
        const auto star = cut_right(row, 58);
        if (ui.plate(row, address)) {
            context.requests.travel = {.purpose = Purpose::guest,
                                       .address = listing.address,
                                       .from_lan = listing.from_lan,
                                       .spectate = spectate_};
        }
        const bool favourite = std::ranges::count(context.profile.servers.favourites, address) > 0;
        if (ui.button(star, favourite ? "\u2605" : "\u2606", favourite ? Emphasis::chosen : Emphasis::plain,
                      "Keep " + address)) {
            context.profile.servers.toggle_favourite(address);
        }
        row = inset(row, 16, 5);
        auto figures = cut_right(row, 290);
        const TextStyle figure{.size = 16, .colour = inks::cyan, .align = Align::right};
        if (const auto& answer = listing.answer) {
            const auto ping = std::chrono::round<std::chrono::milliseconds>(answer->round_trip).count();
            ui.label(cut_right(figures, 72), fmt::format("{} ms", ping), figure);
            ui.label(cut_right(figures, 96), fmt::format("{} / {}", answer->info.players, answer->info.max_players),
                     figure);
            ui.label(figures, state_of(answer->info), {.size = 15, .colour = inks::orange, .align = Align::right});
        } else {
            ui.label(figures, "No answer yet", {.size = 15, .colour = inks::faint, .align = Align::right});
        }
        const bool named = listing.answer && !listing.answer->info.name.empty();
        ui.label(cut_top(row, 28, 0), named ? listing.answer->info.name : listing.address.host, {.size = 19});
        ui.label(row, fmt::format("{}  \u00b7  {}", listing.source, address), {.size = 13, .colour = inks::label});
    }

    std::shared_ptr<Finder> finder_;
    std::map<std::string, Lookup> lookups_;
    Instant next_question_{};
    bool spectate_ = false;
    int page_ = 0;
};

}  // namespace

Screen join_screen() {
    return {"Join", JoinScreen{}};
}

}  // namespace sz
