#pragma once

#include "client/link/report.hpp"
#include "common/secure/handshake.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/packed_content.hpp"

namespace sz {

/// Everything that it takes to join.
struct Invitation {
    Endpoint server;
    std::optional<Bytes32> server_key;  ///< If given, any other key ends the session before the pilot's is revealed.
    KeyPair identity;
    std::string name;
    std::string room;
    bool spectate = false;
    std::string server_password;
    std::string room_password;  ///< A join that makes a room gives it this password.
    Wish wish;
    PackedContent content;   ///< Our own. The server sends its own only if they differ.
    bool autopilot = false;  ///< As in `Join`. Bots that stand in for people leave it off.
};

enum class Status { connecting, playing, resuming, ended };

/// Why a session is over.
struct Ending {
    enum class Cause { quit, refused, wrong_version, key_changed, no_answer, lost, garbled };
    Cause cause{};
    std::string message;                 ///< One line, for the screen and for standard error.
    std::optional<Refusal> refusal;      ///< With `refused`.
    std::optional<Bytes32> offered_key;  ///< With `key_changed`: join again with this as the key to accept it.
};

/// A stream packet, decrypted.
struct StreamPacket {
    Bytes bytes;
};

/// Keeps one pilot connected: dials, shakes hands, joins, and after an outage does it all again from a new socket.
class Session {
public:
    /// It gives up on a first connection after this long,
    static constexpr auto answer_deadline = 5500ms;
    /// takes this much silence for an outage,
    static constexpr auto silence_limit = 2s;
    /// and tries to resume for as long as a server holds a seat.
    static constexpr auto resume_deadline = 65s;

    using Arrival = std::variant<ServerMessage, StreamPacket>;

    Session(Invitation invitation, Instant now);

    /// Returns what the server said, if the event carried anything for the game.
    std::optional<Arrival> receive(const NetEvent& event, Instant now);
    void update(Instant now);
    [[nodiscard]] Outbox& outbox() { return outbox_; }

    /// Both do nothing unless the status is `playing`.
    void send(const ClientMessage& message);
    void send_stream(ByteView packet);

    void quit();
    /// Gives up on a server that has sent something that makes no sense.
    void abandon(std::string_view cause);
    /// What to ask for if a resume finds that the room is gone.
    void remember(Wish wish) { invitation_.wish = std::move(wish); }

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    /// After the end: whether the server has acknowledged the hang-up, so that the socket can go.
    [[nodiscard]] bool closed() const { return step_ == Step::idle; }
    /// As it now stands, with the server's key, room and content once those are known.
    [[nodiscard]] const Invitation& invitation() const { return invitation_; }
    [[nodiscard]] float loss() const;

    struct Counts {
        int joins = 0;
        int resumes = 0;
        std::int64_t bytes_down = 0;  ///< With the headers of IP, UDP and ENet.
        std::int64_t bytes_up = 0;
    };
    [[nodiscard]] const Counts& counts() const { return counts_; }

private:
    enum class Step { idle, dialling, greeted, joining, joined, closing };

    void dial(Instant now);
    void greet();
    void finish_handshake(ByteView bytes);
    std::optional<Arrival> open(const NetEvent& event, Instant now);
    bool accept(const Welcome& welcome);
    void dismiss(const Farewell& farewell, Instant now);
    void interrupt(Instant now);
    void end(Ending ending);
    void transmit(Channel channel, Bytes bytes);

    Invitation invitation_;
    Status status_ = Status::connecting;
    Step step_ = Step::idle;
    PeerId peer_{};
    Instant trying_since_;
    Instant last_heard_;
    Instant last_update_;
    Instant next_dial_;
    std::optional<Handshake> handshake_;
    std::optional<Cipher> cipher_;             ///< From the first handshake on, which shows that the server is there.
    std::optional<std::string> last_refusal_;  ///< What to say if it does not pass after all.
    std::optional<Ending> ending_;
    Counts counts_;
    Outbox outbox_;
};

/// The joins, resumes and losses of one session.
[[nodiscard]] Report report_of(const Session& session);

}  // namespace sz
