#include "platform/nearby/chunker.h"

#include <gmock/gmock.h>

#include <array>

#include "core/cards/random.h"

namespace parlor::test {
namespace {

using platform::Chunker;
using namespace std::chrono_literals;

struct Air {
    std::size_t longestPacket = Chunker::kLargestPacket;
    // What befalls a longer packet, if it is not dropped.
    bool cutsShort = true;
    std::size_t queueLength = 100;
    int lossPercent = 0;
    int packetsPerTurn = 4;
};

// Two ends that each get a turn on the air every 30 ms.
class Pair {
public:
    static constexpr std::uint8_t kTag = 7;

    explicit Pair(const Air& air, std::uint64_t seed = 1) : air_(air), random_(seed) {}

    void turn() {
        now += 30ms;
        for (const int side : {0, 1}) {
            for (const std::string& packet : ends[side].poll(now)) {
                offer(side, packet);
            }
            auto& queue = queues_[side];
            for (int sent = 0; sent < air_.packetsPerTurn && !queue.empty(); ++sent) {
                received[1 - side] += ends[1 - side].receive(queue.front(), now);
                queue.pop_front();
            }
        }
    }

    void run(Chunker::Time time) {
        for (const auto end = now + time; now < end;) {
            turn();
        }
    }

    Chunker::Time now{};
    std::array<Chunker, 2> ends{Chunker(Chunker::Side::Host, kTag, {}),
                                Chunker(Chunker::Side::Guest, kTag, {})};
    std::array<std::string, 2> received;
    std::size_t bytesOnAir = 0;

private:
    void offer(int side, const std::string& packet) {
        bytesOnAir += packet.size();
        if (queues_[side].size() < air_.queueLength && random_.below(100) >= air_.lossPercent &&
            (air_.cutsShort || packet.size() <= air_.longestPacket)) {
            queues_[side].push_back(packet.substr(0, air_.longestPacket));
        }
    }

    Air air_;
    Random random_;
    std::array<std::deque<std::string>, 2> queues_;
};

std::string noise(Random& random, int longest) {
    std::string bytes(random.below(longest + 1), 0);
    for (char& byte : bytes) {
        byte = static_cast<char>(random.below(256));
    }
    return bytes;
}

TEST(Chunker, BothStreamsArriveWholeOverAnyAir) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Pair pair(
            {.longestPacket = static_cast<std::size_t>(20 + random.below(2) * random.below(300)),
             .cutsShort = random.below(2) == 0,
             .queueLength = static_cast<std::size_t>(1 + random.below(12)),
             .lossPercent = random.below(2) * random.below(10),
             .packetsPerTurn = 1 + random.below(6)},
            seed);
        std::array<std::string, 2> expected;
        for (int message = 0; message < 40; ++message) {
            const int side = random.below(2);
            const std::string bytes = noise(random, 600);
            pair.ends[side].send(bytes);
            expected[1 - side] += bytes;
            pair.run(Chunker::Time{random.below(200)});
        }
        while (pair.received != expected && pair.now < 10min) {
            pair.turn();
        }
        ASSERT_TRUE(pair.received == expected) << "seed " << seed;
    }
}

TEST(Chunker, FindsHowLongAPacketMayBe) {
    for (const auto& [air, size] : std::vector<std::pair<Air, std::size_t>>{
             {{.longestPacket = 20}, 20},
             {{.longestPacket = 155}, 155},
             {{.longestPacket = 514}, 244},
             {{.longestPacket = 20, .cutsShort = false}, 20},
             {{.longestPacket = 200, .cutsShort = false}, 182}}) {
        Pair pair(air);
        pair.run(300ms);
        EXPECT_EQ(pair.ends[0].packetSize(), size);
        EXPECT_EQ(pair.ends[1].packetSize(), size);
    }
}

TEST(Chunker, AMoveTakesOneTurnAndSevenBytesMore) {
    Pair pair({});
    pair.run(300ms);
    pair.bytesOnAir = 0;
    pair.ends[0].send(std::string(200, 'x'));
    pair.turn();
    EXPECT_EQ(pair.received[1].size(), 200);
    pair.run(1s);
    EXPECT_EQ(pair.bytesOnAir, 207);
}

TEST(Chunker, SendsOnlyAWindowUntilItHearsAReceipt) {
    Pair pair({});
    pair.run(300ms);
    pair.ends[1].send(std::string(100'000, 'x'));
    EXPECT_EQ(pair.ends[1].poll(pair.now).size(), Chunker::kMostInFlight);
    EXPECT_TRUE(pair.ends[1].poll(pair.now + 100ms).empty());
}

TEST(Chunker, HeartbeatsKeepAnIdleLinkAndSilenceEndsIt) {
    Pair pair({});
    pair.run(5min);
    EXPECT_FALSE(pair.ends[0].ended() || pair.ends[1].ended());
    pair.ends[1].poll(pair.now + Chunker::kLongestSilence + 1ms);
    EXPECT_TRUE(pair.ends[1].ended());
}

TEST(Chunker, ClosingDeliversWhatWasSentAndThenEndsBothSides) {
    Pair pair({.longestPacket = 20});
    pair.ends[0].send(std::string(500, 'x'));
    pair.ends[0].close(pair.now);
    pair.ends[0].send("too late");
    pair.run(1s);
    EXPECT_EQ(pair.received[1], std::string(500, 'x'));
    EXPECT_TRUE(pair.ends[0].ended() && pair.ends[1].ended());
}

TEST(Chunker, ClosingDoesNotWaitForeverOnAPeerThatHasGone) {
    Pair pair({.lossPercent = 100});
    pair.ends[0].send("x");
    pair.ends[0].close(pair.now);
    pair.run(Chunker::kLongestGoodbye);
    EXPECT_TRUE(pair.ends[0].ended());
}

TEST(Chunker, ASecondHostIsNotHeard) {
    Pair pair({});
    Chunker rival(Chunker::Side::Guest, Pair::kTag + 1, {});
    rival.send("mine");
    for (const std::string& packet : rival.poll({})) {
        EXPECT_EQ(pair.ends[1].receive(packet, {}), "");
        EXPECT_EQ(Chunker::tagOfHello(packet), std::nullopt);
    }
    EXPECT_EQ(Chunker::tagOfHello(pair.ends[0].poll({}).at(0)), Pair::kTag);
}

TEST(Chunker, GarbageNeverMakesItSendTooMuchOrTooLong) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Chunker end(Chunker::Side::Guest, Pair::kTag, {});
        end.send(std::string(20'000, 'x'));
        for (Chunker::Time now{}; now < 10s; now += 50ms) {
            end.receive(static_cast<char>(Pair::kTag) + noise(random, 300), now);
            const auto packets = end.poll(now);
            ASSERT_LE(packets.size(), Chunker::kMostInFlight + 4);
            for (const std::string& packet : packets) {
                ASSERT_LE(packet.size(), Chunker::kLargestPacket);
            }
        }
    }
}

}  // namespace
}  // namespace parlor::test
