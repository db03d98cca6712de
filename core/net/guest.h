#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/net/channel.h"
#include "core/net/lobby.h"
#include "core/net/remote_game.h"

namespace parlor::pb {
class FromGuest;
class FromHost;
}  // namespace parlor::pb

namespace parlor::net {

class DeltaReader;

// One device at a nearby table, as a state machine over one byte stream after another.
//
// Its owner calls advance() with the time, then any of the other calls, then acts on takeNews()
// and sends takeOutput(); and does so again no later than nextChange(). While it is Seeking, the
// owner keeps trying to connect.
class Guest {
public:
    enum class Stage : std::uint8_t {
        Seeking,
        Greeting,
        // Waiting for the host to admit it.
        AwaitingAdmission,
        Seated,
        // For good: see disconnectReason().
        Gone,
    };
    struct Options {
        Key identity{};
        Entropy entropy{};
        // Who shares this device; nobody if it only shows the table. The host is told their
        // ids, names and colours.
        Players people{};
        // The only host that will do. Otherwise it is the first to give a welcome.
        std::optional<Key> host{};
        // It has been seated there, and wants no new place if that one is gone.
        bool returning = false;
        // It comes only to give up the place that it had, and is Gone once the host has heard.
        bool leaving = false;
        // Sees each message as it is decrypted.
        std::function<void(std::string_view)> tap{};
    };
    struct News {
        // The remote game is new, and owes nothing to the one before.
        bool dealt = false;
        // With `dealt`: the game has only now begun.
        bool fresh = false;
        bool tableChanged = false;
        // Good until the next connection.
        std::vector<Text> refusals{};
    };
    struct Output {
        std::string bytes{};
        // If so, the link is to be closed after the bytes, and needs no disconnected().
        bool hangUp = false;
    };

    Guest(Options options, Millis now);
    ~Guest();
    Guest(const Guest&) = delete;
    Guest& operator=(const Guest&) = delete;

    void advance(Millis now);
    std::optional<Millis> nextChange() const;
    News takeNews();
    Output takeOutput();

    void connected();
    void received(std::string_view bytes);
    void disconnected();

    Stage stage() const { return stage_; }
    // Why the last connection ended, if that is known; empty after leave().
    std::optional<DisconnectReason> disconnectReason() const { return disconnectReason_; }
    // To compare with the host's screen; none before the handshake.
    const Cards& matchingCards() const { return matchingCards_; }
    const std::optional<Key>& hostKey() const { return options_.host; }
    DeviceId device() const { return device_; }
    // The latest, even if the link is down; null until there is one.
    const Lobby* lobby() const { return lobby_ ? &*lobby_ : nullptr; }
    // Null unless it is seated and a game is on the table.
    const RemoteGame* remoteGame() const;
    // How long ago the remote game's clock was read.
    Millis sinceClockRead() const { return now_ - clockReadAt_; }

    // Whether a further move with this verb should wait for the host's answer to an earlier one.
    bool awaitsAnswer(Seat seat, const Verb& verb) const;
    // The seat's oldest move that the host has yet to answer, or null.
    const Move* unanswered(Seat seat) const;

    void setReady(bool ready);
    // These need a remote game. A refusal comes back as news. A move that awaitsAnswer() is queued,
    // but a second answer to one cue is let go, and so is a move that finds the queue full: false.
    bool play(Seat seat, const Move& move);
    // For a move that is not legal: asks for the reason, and plays nothing.
    void askWhyNot(Seat seat, const Move& move);
    void callGo();
    // `willing` once the screen has shown the whole remote game; say it again after each change.
    void attend(bool willing, bool halted);
    // Hangs up, and with `forGood` gives up its place.
    void leave(bool forGood = true);

private:
    struct Sent {
        std::uint32_t number = 0;
        std::uint32_t deal = 0;
        Seat seat = kNobody;
        Move move{};
        int cue = 0;
        int seen = 0;
        Millis after = 0;
    };
    struct Queued {
        Sent sent{};
        // What the seat could do when it was made.
        Moves legal{};
    };
    struct Attention {
        std::uint32_t beat = 0;
        bool willing = false;
        bool halted = true;
    };

    Sent describe(std::uint32_t number, Seat seat, const Move& move) const;
    void send(const Sent& sent);
    void send(const pb::FromGuest& message);
    void join();
    std::optional<DisconnectReason> handle(const pb::FromHost& message);
    std::optional<DisconnectReason> handleAtTable(const pb::FromHost& message);
    void followGame();
    void sendQueued();
    void tellAttention();
    void part(DisconnectReason disconnectReason);
    Millis deadline() const;

    Options options_;
    KeyPair keys_;
    Millis now_;
    Stage stage_ = Stage::Seeking;
    std::optional<DisconnectReason> disconnectReason_;

    std::optional<Channel> channel_;
    std::unique_ptr<DeltaReader> deltas_;
    Cards matchingCards_;
    Millis heardAt_ = 0;
    Millis spokeAt_ = 0;
    Output output_;

    DeviceId device_ = kHostDevice;
    std::optional<Lobby> lobby_;
    News news_;
    Millis clockReadAt_ = 0;
    // The remote game's event count, and when it arrived.
    std::pair<int, Millis> seen_{};
    std::uint32_t lastMove_ = 0;
    std::vector<Sent> unanswered_;
    std::vector<Queued> queued_;
    // A deal has begun to arrive.
    bool redealt_ = false;
    Attention attention_;
    std::optional<Attention> told_;
};

}  // namespace parlor::net
