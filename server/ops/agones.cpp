#include "server/ops/agones.hpp"

#include <httplib.h>

#include "common/os/worker.hpp"

namespace sz {

Agones::Agones(int sidecar_port, Duration reservation, GameThread& game, const Log& log)
    : port_{sidecar_port},
      reservation_{reservation},
      game_{game},
      log_{log},
      health_{[this](const std::stop_token& stop) {
          do {
              if (game_.healthy()) {
                  std::ignore = call("POST", "/health");
              }
          } while (sleep_unless_stopped(stop, 2s));
      }},
      follower_{[this](const std::stop_token& stop) { follow(stop); }} {}

Agones::~Agones() {
    health_.request_stop();
    follower_ = {};
    std::ignore = call("POST", "/shutdown");
}

Result<Json> Agones::call(std::string_view method, const std::string& path, const Json& body) const {
    httplib::Client client{"127.0.0.1", port_};
    client.set_connection_timeout(1);
    client.set_read_timeout(1);
    httplib::Request request;
    request.method = method;
    request.path = path;
    if (method != "GET") {
        request.body = text_of(body);
        request.set_header("Content-Type", "application/json");
    }
    const auto response = client.send(request);
    if (!response || response->status != 200) {
        return failure("{} {}: {}", method, path, response ? fmt::format("status {}", response->status) : "no answer");
    }
    return Json::parse(response->body, nullptr, false);
}

Result<Agones::Standing> Agones::standing() const {
    const auto json = call("GET", "/gameserver");
    if (!json) {
        return std::unexpected{json.error()};
    }
    try {
        using Pointer = Json::json_pointer;
        Standing standing{json->at("status").at("state"),
                          json->value(Pointer{fmt::format("/object_meta/labels/{}", drain_label)}, "") == "true"};
        if (const Pointer place{fmt::format("/status/counters/{}", counter)}; json->contains(place)) {
            // Its 64-bit numbers are strings, and may be left out when they are zero.
            standing.count = std::stoll(json->at(place).value("count", "0"));
            standing.capacity = std::stoll(json->at(place).value("capacity", "0"));
        }
        return standing;
    } catch (const std::exception& error) {
        return failure("GET /gameserver: {}", error.what());
    }
}

void Agones::follow(const std::stop_token& stop) {
    std::string last_cause;
    do {
        const auto done = reconcile();
        if (const auto cause = done ? "" : done.error(); std::exchange(last_cause, cause) != cause && !done) {
            log_.warn("agones", {{"cause", cause}});
        }
    } while (sleep_unless_stopped(stop, 500ms));
}

Result<> Agones::reconcile() {
    const auto info = game_.ask([](const Server& server) { return server.info(); });
    auto now = info ? standing() : std::unexpected{info.error()};
    if (!now) {
        return std::unexpected{now.error()};
    }
    const auto request = [&](const std::string& path) {
        const auto done = call("POST", path);
        return done ? Result<>{} : std::unexpected{done.error()};
    };
    if (!introduced_) {
        // An allocation's answer carries this, so that its link can name the key.
        if (const auto done = call("PUT", "/metadata/annotation", {{"key", "key"}, {"value", key_text(info->key)}});
            !done) {
            return std::unexpected{done.error()};
        }
        introduced_ = true;
    }
    if (now->told_to_drain && !info->draining) {
        log_.info("draining");
        game_.post([](Server& server) { server.set_draining(true); });
    }

    if (stale_count_ && now->count == stale_count_->first && std::chrono::steady_clock::now() < stale_count_->second) {
        return {};
    }
    stale_count_.reset();
    track_reservations(*now, info->rooms);
    const bool allocated = now->state == "Allocated";
    const bool in_use = info->rooms > 0 || !reservations_.empty();
    if (in_use && !allocated) {
        // Only an Allocated server is spared by updates and scale-downs.
        if (auto done = request("/allocate"); !done) {
            return done;
        }
    }
    was_allocated_ = allocated || in_use;
    if (auto done = correct_count(*now, info->rooms); !done) {
        return done;
    }
    if (!in_use && now->told_to_drain) {
        game_.stop();
    } else if (!in_use && !info->draining && now->state != "Ready" && now->state != "RequestReady" &&
               now->state != "Shutdown") {
        return request("/ready");
    }
    return {};
}

/// A rise in the count that we did not make is an allocation. The next room to open is taken to be its room.
void Agones::track_reservations(const Standing& standing, int rooms) {
    const auto now = std::chrono::steady_clock::now();
    auto allocations = standing.count.value_or(0) - known_count_;
    if (allocations <= 0 && standing.state == "Allocated" && !was_allocated_) {
        allocations = 1;
    }
    reservations_.insert(reservations_.end(), std::clamp<std::int64_t>(allocations, 0, 4096), now + reservation_);
    for (int opened = rooms - known_rooms_; !reservations_.empty() && (opened-- > 0 || reservations_.front() <= now);) {
        reservations_.pop_front();
    }
    known_count_ = standing.count.value_or(0);
    known_rooms_ = rooms;
}

/// By a difference, since setting the count could overwrite an allocation that is being made.
Result<> Agones::correct_count(const Standing& standing, int rooms) {
    const auto change = std::min(rooms + std::ssize(reservations_), standing.capacity) - standing.count.value_or(0);
    if (!standing.count || change == 0) {
        return {};
    }
    if (const auto done =
            call("PATCH", fmt::format("/v1beta1/counters/{}", counter), {{"countDiff", std::to_string(change)}});
        !done) {
        return std::unexpected{done.error()};
    }
    stale_count_ = {known_count_, std::chrono::steady_clock::now() + 3s};
    known_count_ += change;
    return {};
}

}  // namespace sz
