#include "client/screens/visit.hpp"

namespace sz {

Visit::Visit(Destination destination, Traveller traveller, Instant now)
    : destination_{std::move(destination)}, traveller_{std::move(traveller)}, began_{now} {
    if (destination_.purpose == Purpose::guest) {
        lookup_ = traveller_.services.look_up(destination_.address.host);
    } else {
        start_own_server(now);
    }
}

void Visit::start_own_server(Instant now) {
    ServerOrder order{.purpose = destination_.purpose, .keeps_scores = !traveller_.options.autopilot};
    if (order.purpose == Purpose::host) {
        const auto& host = traveller_.profile.settings.host;
        order = {.purpose = Purpose::host,
                 .listen = {host.ip(), static_cast<std::uint16_t>(host.port)},
                 .name = hosted_name(host, traveller_.name),
                 .password = destination_.server_password,
                 .internet = host.internet};
    }
    order.owner = traveller_.identity.public_key;
    order.continues = destination_.continues;
    auto server = traveller_.services.start_server(order);
    if (!server) {
        fail(server.error());
        return;
    }
    server_ = std::move(*server);
    dial(server_->here(), server_->key(), now);
}

void Visit::follow_lookup(Instant now) {
    const auto& address = destination_.address;
    if (!finished(lookup_)) {
        if (now - began_ > Session::answer_deadline) {
            fail(fmt::format("cannot find the host '{}': the name server does not answer", address.host));
        }
        return;
    }
    const auto& ip = lookup_.get();
    if (!ip) {
        fail(ip.error());
        return;
    }
    const auto pinned = traveller_.profile.pins().expected_key(address, *ip);
    if (!pinned) {
        fail(pinned.error());
        return;
    }
    pinned_key_ = *pinned;
    if (pinned_key_ && address.key && address.key != pinned_key_ && !destination_.key_accepted) {
        failure_ = {.cause = Ending::Cause::key_changed,
                    .message = fmt::format("the link's key is not the one pinned for {}, so this may be an impostor: "
                                           "expected {} but the link has {}",
                                           host_and_port(address), key_text(*pinned_key_), key_text(*address.key)),
                    .offered_key = address.key};
        return;
    }
    dial({*ip, address.port}, address.key ? address.key : pinned_key_, now);
}

void Visit::dial(Endpoint server, std::optional<Bytes32> key, Instant now) {
    carrier_ = traveller_.services.make_carrier(destination_.purpose);
    client_ = std::make_unique<Client>(Invitation{.server = server,
                                                  .server_key = key,
                                                  .identity = traveller_.identity,
                                                  .name = traveller_.name,
                                                  .room = destination_.address.room,
                                                  .spectate = destination_.spectate,
                                                  .server_password = destination_.server_password,
                                                  .room_password = destination_.room_password,
                                                  .wish = destination_.wish,
                                                  .content = traveller_.content,
                                                  .autopilot = traveller_.options.autopilot.has_value()},
                                       traveller_.options, now);
}

void Visit::update(Instant now) {
    if (!client_ && !failure_ && !left_) {
        follow_lookup(now);
    }
    if (!client_) {
        return;
    }
    carrier_->pump(*client_, now);
    scene_ = client_->scene();
    if (scene_ == nullptr || left_) {
        return;
    }
    if (viewed_ != client_->content()) {
        view_.emplace(*client_->content());
        viewed_ = client_->content();
    }
    if (destination_.purpose == Purpose::guest && !std::exchange(remembered_, true)) {
        remember_server();
    }
    if (traveller_.options.autopilot) {
        ready_autopilot(now);
    }
}

void Visit::remember_server() {
    const auto& joined = client_->session().invitation();
    const auto& address = destination_.address;
    const auto pins = traveller_.profile.pins();
    auto saved = destination_.key_accepted ? pins.replace(address, joined.server.ip, *joined.server_key) : Result<>{};
    if (!destination_.from_lan) {
        traveller_.profile.servers.visit(short_form(address));
        saved = saved ? pins.pin(address, joined.server.ip, *joined.server_key) : saved;
    }
    if (!saved) {
        problem_ = saved.error();
    }
}

void Visit::ready_autopilot(Instant now) {
    const auto* own = client_->roster().find(client_->member());
    if (client_->confirmed()->run.under_way()) {
        next_ready_ = now + 4s;  // Long enough for the results to be seen.
    } else if (own != nullptr && own->seat && !own->ready && now >= next_ready_) {
        client_->send(Ready{});
        next_ready_ = now + 1s;
    }
}

void Visit::leave(Instant now) {
    left_ = now;
    if (client_) {
        client_->quit();
    }
}

bool Visit::gone(Instant now) const {
    return left_ && (!client_ || client_->session().closed() || now - *left_ > 1s);
}

Approach Visit::approach() const {
    if (!client_) {
        return Approach::looking_up;
    }
    return client_->session().status() == Status::connecting ? Approach::calling : Approach::boarding;
}

std::optional<Ending> Visit::ending() const {
    return client_ ? client_->session().ending() : failure_;
}

std::optional<Bytes32> Visit::expected_key() const {
    return client_ ? client_->session().invitation().server_key : pinned_key_;
}

Invite Visit::invite() const {
    if (destination_.purpose == Purpose::host) {
        return invite_to(*server_);
    }
    if (destination_.purpose != Purpose::guest) {
        return {};
    }
    const auto& joined = client_->session().invitation();
    return {to_link({destination_.address.host, destination_.address.port, joined.room, joined.server_key}),
            "This link brings a friend to this very room."};
}

std::optional<RoomView> Visit::room() const {
    if (scene_ == nullptr) {
        return std::nullopt;
    }
    return RoomView{*client_->content(),
                    *client_->confirmed(),
                    client_->roster(),
                    client_->member(),
                    client_->chat(),
                    client_->link_history(),
                    scene_,
                    destination_.purpose,
                    invite(),
                    client_->scores() ? &*client_->scores() : nullptr};
}

}  // namespace sz
