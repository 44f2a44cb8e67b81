#pragma once

#include "client/screens/screens.hpp"
#include "client/view/cockpit_view.hpp"

namespace sz {

/// What every visit needs.
struct Traveller {
    Services& services;
    Profile& profile;
    const PackedContent& content;
    KeyPair identity;
    std::string name;
    ClientOptions options;
};

/// One stay on one server, from looking it up or starting it to the last packet.
class Visit {
public:
    Visit(Destination destination, Traveller traveller, Instant now);

    /// Call it once a frame. It moves the packets and takes the scene.
    void update(Instant now);
    /// Frees the seat. Go on updating until `gone`.
    void leave(Instant now);
    [[nodiscard]] bool gone(Instant now) const;

    [[nodiscard]] const Destination& destination() const { return destination_; }
    [[nodiscard]] Approach approach() const;
    /// Why it is over, or never began.
    [[nodiscard]] std::optional<Ending> ending() const;
    [[nodiscard]] std::optional<Bytes32> expected_key() const;
    /// What went wrong without ending it. Each is given once.
    [[nodiscard]] std::string take_problem() { return std::exchange(problem_, {}); }

    /// These are null or none until there is one.
    [[nodiscard]] Client* client() const { return client_.get(); }
    [[nodiscard]] const Scene* scene() const { return scene_; }
    [[nodiscard]] std::optional<RoomView> room() const;
    /// Only while there is a scene.
    [[nodiscard]] CockpitView& view() { return *view_; }

private:
    void start_own_server(Instant now);
    void follow_lookup(Instant now);
    void dial(Endpoint server, std::optional<Bytes32> key, Instant now);
    void remember_server();
    void ready_autopilot(Instant now);
    void fail(std::string cause) { failure_ = {Ending::Cause::no_answer, std::move(cause)}; }
    [[nodiscard]] Invite invite() const;

    Destination destination_;
    Traveller traveller_;
    Instant began_;
    Lookup lookup_;
    std::unique_ptr<OwnServer> server_;
    std::unique_ptr<Carrier> carrier_;
    std::unique_ptr<Client> client_;
    std::shared_ptr<const Content> viewed_;  ///< What the view points to.
    std::optional<CockpitView> view_;
    const Scene* scene_ = nullptr;
    std::optional<Ending> failure_;
    std::optional<Bytes32> pinned_key_;
    std::string problem_;
    bool remembered_ = false;
    Instant next_ready_{};
    std::optional<Instant> left_;
};

}  // namespace sz
