#include "server/host/host.hpp"

#include <thread>

namespace sz {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// A loop that is later than this gives the lost time up, where racing to regain it would fast-forward the game.
constexpr auto most_made_up = 100ms;

}  // namespace

Result<std::unique_ptr<Host>> Host::open(Endpoint endpoint, const KeyPair& keys, Policy policy,
                                         const LinkFaults& faults) {
    const int seats = seats_opened_for(policy);
    const int slots = seats + seats / 4 + 512;
    auto host = std::make_unique<Host>(keys, std::move(policy));
    auto listener =
        ListeningPort::open(endpoint, slots, [self = host.get()](ByteView datagram) { return self->answer(datagram); });
    if (!listener) {
        return std::unexpected{listener.error()};
    }
    host->faulty_ = faults != LinkFaults{};
    host->listener_ = listener->get();
    host->transport_ = std::make_unique<BadLink>(std::move(*listener), faults, random_number());
    return host;
}

void Host::run(const Observer& observer) {
    auto due = SteadyClock::now();
    auto last_busy = Instant{};
    while (!stopping_) {
        const auto now = SteadyClock::now();
        const auto wall = wall_now();
        last_turn_ = now;
        run_tasks();
        pump(*transport_, server_, now, [&] { server_.tick(now, wall); });
        last_busy = !server_.idle() || listener_->busy() ? now : last_busy;
        const bool busy = now - last_busy < 3s;  // Goodbyes may still be on their way.
        observer({SteadyClock::now() - now, busy, now - due >= tick_duration});

        due = (now - due > most_made_up ? now : due) + tick_duration;
        if (busy && server_.can_rest() && !faulty_) {
            server_.tick(now, wall);
            due += tick_duration;
        }
        if (busy) {
            listener_->sleep_until(due);
        } else {
            listener_->wait(1s);
            due = SteadyClock::now();
        }
    }

    run_tasks();
    server_.shut_down();
    observer({});
    for (const auto deadline = SteadyClock::now() + 500ms; SteadyClock::now() < deadline;
         std::this_thread::sleep_for(5ms)) {
        pump(*transport_, server_, SteadyClock::now(), [] {});
        if (!listener_->busy()) {
            break;
        }
    }
}

void Host::post(std::function<void(Server&)> task) {
    const std::scoped_lock lock{mutex_};
    tasks_.push_back(std::move(task));
    listener_->wake();
}

void Host::stop() {
    stopping_ = true;
    listener_->wake();
}

bool Host::healthy() const {
    return SteadyClock::now() - last_turn_.load() < 3s;
}

void Host::run_tasks() {
    std::unique_lock lock{mutex_};
    const auto tasks = std::exchange(tasks_, {});
    lock.unlock();
    for (const auto& task : tasks) {
        task(server_);
    }
}

std::optional<Bytes> Host::answer(ByteView datagram) {
    const auto token = decode_query(datagram);
    if (!token || !answers_.take({2ms, 200}, SteadyClock::now())) {
        return std::nullopt;
    }
    return encode_info(*token, server_.info());
}

}  // namespace sz
