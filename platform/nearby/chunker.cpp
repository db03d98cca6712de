#include "platform/nearby/chunker.h"

#include <algorithm>
#include <array>

namespace parlor::platform {
namespace {

constexpr std::size_t kHeader = 3;
constexpr std::size_t kNumbers = 128;
constexpr std::uint8_t kHello = 128;
constexpr std::uint8_t kReceipt = 129;
constexpr std::uint8_t kProbe = 130;
constexpr std::uint8_t kGoodbye = 131;
constexpr char kChunkFormat = 1;

constexpr Chunker::Time kHeartbeat{2'000};
constexpr Chunker::Time kLeastPatience{400};
constexpr Chunker::Time kMostPatience{1'600};
constexpr std::size_t kRunToWiden = 32;

// Some systems drop an overlong packet instead of cutting it. 182 is what older iPhones carry.
constexpr std::array<std::size_t, 3> kProbeSizes{64, 182, Chunker::kLargestPacket};
constexpr Chunker::Time kProbeAgain{1'000};
constexpr int kMostProbings = 4;

std::uint8_t byteAt(std::string_view packet, std::size_t index) {
    return static_cast<std::uint8_t>(packet[index]);
}

std::uint8_t numberAfter(std::uint8_t number, std::size_t steps) {
    return static_cast<std::uint8_t>((number + steps) % kNumbers);
}

}  // namespace

Chunker::Chunker(Side side, std::uint8_t tag, Time now)
    : tag_(tag), answered_(side == Side::Guest), heardAt_(now), patience_(kLeastPatience) {}

std::optional<std::uint8_t> Chunker::tagOfHello(std::string_view packet) {
    // A later format must also speak this one to a guest that answers in it.
    const bool hello = packet.size() > kHeader && byteAt(packet, 1) == kHello;
    return hello ? std::optional(byteAt(packet, 0)) : std::nullopt;
}

void Chunker::send(std::string_view bytes) {
    if (!ended_ && !closeBy_) {
        waiting_.insert(waiting_.end(), bytes.begin(), bytes.end());
    }
}

void Chunker::close(Time now) {
    closeBy_ = closeBy_.value_or(now + kLongestGoodbye);
}

std::string_view Chunker::receive(std::string_view packet, Time now) {
    if (ended_ || packet.size() < kHeader || byteAt(packet, 0) != tag_) {
        return {};
    }
    answered_ = true;
    heardAt_ = now;
    takeReceipt(byteAt(packet, 2), now);
    const std::uint8_t kind = byteAt(packet, 1);
    owesReceipt_ = owesReceipt_ || kind < kNumbers || kind == kHello;
    if (kind == awaited_) {
        awaited_ = numberAfter(awaited_, 1);
        return closeBy_ ? std::string_view{} : packet.substr(kHeader);
    }
    if (kind == kProbe) {
        longestProbe_ = std::clamp(packet.size(), longestProbe_, kLargestPacket);
        owesMeasure_ = true;
    } else if (kind == kReceipt && packet.size() > kHeader) {
        packetSize_ = std::clamp<std::size_t>(byteAt(packet, kHeader), packetSize_, kLargestPacket);
    } else if (kind == kGoodbye) {
        ended_ = true;
    }
    return {};
}

std::vector<std::string> Chunker::poll(Time now) {
    if (ended_) {
        return {};
    }
    if (now - heardAt_ > kLongestSilence ||
        (closeBy_ && (now >= *closeBy_ || (waiting_.empty() && chunks_.empty())))) {
        ended_ = true;
        return {header(kGoodbye)};
    }
    std::vector<std::string> packets;
    if (answered_) {
        addChunks(packets, now);
        const bool due = owesReceipt_ || !spokeAt_ || now - *spokeAt_ >= kHeartbeat;
        if (owesMeasure_ || (due && packets.empty())) {
            packets.push_back(header(kReceipt) + static_cast<char>(longestProbe_));
        }
        owesReceipt_ = owesMeasure_ = false;
        addProbes(packets, now);
    } else if (!spokeAt_ || now - *spokeAt_ >= kLeastPatience) {
        packets.push_back(header(kHello) + kChunkFormat);
    }
    if (!packets.empty()) {
        spokeAt_ = now;
    }
    return packets;
}

std::string Chunker::header(std::uint8_t kind) const {
    return {static_cast<char>(tag_), static_cast<char>(kind), static_cast<char>(awaited_)};
}

void Chunker::takeReceipt(std::uint8_t awaited, Time now) {
    const std::size_t arrived = (awaited + kNumbers - oldest_) % kNumbers;
    if (arrived == 0 || arrived > chunks_.size()) {
        return;
    }
    chunks_.erase(chunks_.begin(), chunks_.begin() + static_cast<std::ptrdiff_t>(arrived));
    oldest_ = numberAfter(oldest_, arrived);
    flying_ -= std::min(flying_, arrived);
    patience_ = kLeastPatience;
    resendAt_ = now + patience_;
    cleanRun_ += arrived;
    if (cleanRun_ >= kRunToWiden) {
        cleanRun_ = 0;
        window_ = std::min(window_ + 1, kMostInFlight);
    }
}

void Chunker::addChunks(std::vector<std::string>& packets, Time now) {
    // The radio itself loses nothing, so a loss means that a queue on the way is too short.
    if (flying_ > 0 && now >= resendAt_) {
        flying_ = cleanRun_ = 0;
        window_ = std::max<std::size_t>(window_ / 2, 1);
        patience_ = std::min(2 * patience_, kMostPatience);
    }
    if (flying_ == 0) {
        resendAt_ = now + patience_;
    }
    while (chunks_.size() < window_ && !waiting_.empty()) {
        const auto end = waiting_.begin() + static_cast<std::ptrdiff_t>(
                                                std::min(waiting_.size(), packetSize_ - kHeader));
        chunks_.emplace_back(waiting_.begin(), end);
        waiting_.erase(waiting_.begin(), end);
    }
    for (; flying_ < std::min(window_, chunks_.size()); ++flying_) {
        packets.push_back(header(numberAfter(oldest_, flying_)) + chunks_[flying_]);
    }
}

// Systems misreport the size that they have agreed, so each end tries and sees what arrives.
void Chunker::addProbes(std::vector<std::string>& packets, Time now) {
    if (probings_ == kMostProbings || now < probeAt_) {
        return;
    }
    ++probings_;
    probeAt_ = now + kProbeAgain;
    for (const std::size_t size : kProbeSizes) {
        if (size > packetSize_) {
            packets.push_back(header(kProbe));
            packets.back().resize(size);
        }
    }
}

}  // namespace parlor::platform
