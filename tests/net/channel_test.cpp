#include "core/net/channel.h"

#include "core/net/protocol_limits.h"
#include "core/proto/net.pb.h"
#include "tests/net/support/sim_room.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

using net::Channel;
using net::DisconnectReason;
using net::Key;
using net::KeyPair;

struct Ends {
    explicit Ends(std::uint8_t seed = 1, const KeyPair& hostKeys = KeyPair(Key{100}))
        : host(Channel::hosting(hostKeys, Key{seed, 1}, {.hostName = "Maya", .game = "pig"}, open)),
          guest(Channel::joining(KeyPair(Key{200}), Key{seed, 2}, open)) {}

    static std::optional<DisconnectReason> open(const Key& /*peer*/) { return std::nullopt; }
    static std::optional<std::string> pass(Channel& from, Channel& to) {
        to.take(from.takeOutput());
        return to.next();
    }
    void shake() {
        pass(host, guest);
        pass(guest, host);
        pass(host, guest);
    }

    Channel host;
    Channel guest;
};

TEST(Frames, ComeOutWholeHoweverTheyAreSplit) {
    const std::vector<std::string> frames{
        "", "a", std::string(127, 'b'), std::string(128, 'c'), std::string(net::kLargestFrame, 'd'),
        "e"};
    std::string stream;
    for (const auto& frame : frames) {
        net::appendFrame(stream, frame);
    }
    for (const std::size_t piece : {1, 20, 70'000}) {
        net::FrameReader reader;
        std::vector<std::string> found;
        for (std::size_t at = 0; at < stream.size(); at += piece) {
            reader.take(std::string_view(stream).substr(at, piece));
            while (const auto frame = reader.next(net::kLargestFrame)) {
                found.push_back(*frame);
            }
        }
        EXPECT_TRUE(found == frames) << piece;
    }
}

TEST(Frames, ALengthThatNeverEndsIsAFault) {
    net::FrameReader reader;
    reader.take("\x80\x80\x80\x80");
    EXPECT_EQ(reader.next(net::kLargestFrame), std::nullopt);
    EXPECT_EQ(reader.fault(), DisconnectReason::TooLarge);
}

TEST(Channel, CarriesMessagesThatTheWireCannotRead) {
    Ends ends;
    ends.shake();
    EXPECT_EQ(ends.guest.peer(), KeyPair(Key{100}).open);
    EXPECT_EQ(ends.host.peer(), KeyPair(Key{200}).open);
    ends.host.send("queen of spades");
    const std::string wire = ends.host.takeOutput();
    EXPECT_THAT(wire, Not(HasSubstr("queen")));
    ends.guest.take(wire);
    EXPECT_EQ(ends.guest.next(), "queen of spades");
    ends.guest.send("play QS");
    EXPECT_EQ(Ends::pass(ends.guest, ends.host), "play QS");
}

TEST(Channel, RefusesAMessageThatIsChangedRepeatedSkippedOrReflected) {
    for (int trick = 0; trick < 4; ++trick) {
        Ends ends;
        ends.shake();
        ends.host.send("one");
        std::string first = ends.host.takeOutput();
        ends.host.send("two");
        const std::string second = ends.host.takeOutput();
        first[2] = static_cast<char>(first[2] ^ (trick == 0 ? 1 : 0));
        Channel& victim = trick == 3 ? ends.host : ends.guest;
        victim.take(trick == 1 ? first + first : trick == 2 ? second : first);
        while (victim.next()) {
        }
        EXPECT_EQ(victim.fault(), DisconnectReason::Garbled) << trick;
    }
}

TEST(Channel, SomeoneInTheMiddleShowsOtherCardsOnEachSide) {
    for (std::uint8_t seed = 0; seed < 100; ++seed) {
        Ends withHost(seed);
        Ends withGuest(seed, KeyPair(Key{66}));
        withHost.shake();
        withGuest.shake();
        EXPECT_EQ(withHost.host.matchingCards(), withHost.guest.matchingCards());
        EXPECT_NE(withHost.host.matchingCards(), withGuest.guest.matchingCards());
    }
}

TEST(Channel, AHostCannotChooseItsKeyAfterSeeingTheGuests) {
    Ends committed(1);
    Ends chosen(2);
    Ends::pass(committed.host, committed.guest);
    chosen.host.takeOutput();
    Ends::pass(committed.guest, chosen.host);
    Ends::pass(chosen.host, committed.guest);
    EXPECT_FALSE(committed.guest.secure());
    EXPECT_EQ(committed.guest.fault(), DisconnectReason::Garbled);
}

TEST(Channel, NamingAKeyWithoutHoldingItOpensNothing) {
    KeyPair borrowed(Key{66});
    borrowed.open = KeyPair(Key{100}).open;
    Ends asHost(1, borrowed);
    asHost.shake();
    asHost.host.send("welcome");
    EXPECT_EQ(Ends::pass(asHost.host, asHost.guest), std::nullopt);

    Ends asGuest;
    borrowed.open = KeyPair(Key{200}).open;
    asGuest.guest = Channel::joining(borrowed, Key{3}, Ends::open);
    asGuest.shake();
    asGuest.guest.send("join");
    EXPECT_EQ(Ends::pass(asGuest.guest, asGuest.host), std::nullopt);
    EXPECT_EQ(asGuest.host.fault(), DisconnectReason::Garbled);
}

TEST(Channel, AKeyThatWouldMakeTheSecretKnownIsRefused) {
    KeyPair weak(Key{66});
    weak.open = {};
    Ends ends;
    ends.guest = Channel::joining(weak, Key{3}, Ends::open);
    ends.shake();
    EXPECT_FALSE(ends.host.secure());
    EXPECT_EQ(ends.host.fault(), DisconnectReason::Garbled);
}

TEST(Channel, TheFirstFrameSaysWhoseTableItIs) {
    net::FrameReader reader;
    reader.take(Ends().host.takeOutput());
    EXPECT_TRUE(net::noticeIn(reader.next(net::kLargestHandshakeFrame).value()) ==
                (net::Notice{KeyPair(Key{100}).open, "Maya", "pig"}));
}

}  // namespace
}  // namespace parlor::test
