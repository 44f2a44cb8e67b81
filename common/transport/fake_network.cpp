#include "common/transport/fake_network.hpp"

#include <algorithm>

namespace sz {

class FakeNetwork::End final : public Transport {
public:
    End(FakeNetwork& network, Endpoint endpoint) : network_{network}, endpoint_{endpoint} {
        network_.ends_[endpoint] = this;
    }
    ~End() override { network_.ends_.erase(endpoint_); }

    void poll(Instant /*now*/, std::vector<NetEvent>& events) override {
        std::ranges::move(inbox_, std::back_inserter(events));
        inbox_.clear();
    }

    void submit(Instant /*now*/, Outbox& outbox) override {
        for (auto& command : outbox) {
            if (command.kind == NetCommand::Kind::dial) {
                dial(command);
            } else if (const auto line = lines_.find(command.peer); line != lines_.end()) {
                pass_on(line->second, command);
            }
        }
        outbox.clear();
    }

private:
    /// The far end of a connection, and what it calls it.
    struct Line {
        Endpoint endpoint;
        PeerId peer{};
    };

    [[nodiscard]] End* end_at(Endpoint endpoint) const {
        const auto found = network_.ends_.find(endpoint);
        return found == network_.ends_.end() ? nullptr : found->second;
    }

    void dial(const NetCommand& command) {
        if (auto* far = end_at(command.endpoint)) {
            const PeerId known_as{++network_.connections_};
            lines_[command.peer] = {command.endpoint, known_as};
            far->lines_[known_as] = {endpoint_, command.peer};
            far->inbox_.push_back({NetEvent::Kind::connected, known_as, endpoint_});
            inbox_.push_back({NetEvent::Kind::connected, command.peer, command.endpoint});
        }
    }

    void pass_on(Line line, NetCommand& command) {
        auto* far = end_at(line.endpoint);
        const bool heard = far != nullptr && far->lines_.contains(line.peer);
        if (command.kind == NetCommand::Kind::send) {
            if (heard) {
                far->inbox_.push_back(
                    {NetEvent::Kind::received, line.peer, endpoint_, command.channel, std::move(command.bytes)});
            }
            return;
        }
        lines_.erase(command.peer);
        if (heard && command.kind == NetCommand::Kind::hang_up) {
            far->lines_.erase(line.peer);
            far->inbox_.push_back({NetEvent::Kind::disconnected, line.peer, endpoint_});
            inbox_.push_back({NetEvent::Kind::disconnected, command.peer, line.endpoint});
        }
    }

    FakeNetwork& network_;
    Endpoint endpoint_;
    std::map<PeerId, Line> lines_;
    std::vector<NetEvent> inbox_;
};

std::unique_ptr<Transport> FakeNetwork::attach(Endpoint endpoint) {
    return std::make_unique<End>(*this, endpoint);
}

}  // namespace sz
