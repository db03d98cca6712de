#include "platform/nearby/packet_link.h"

namespace parlor::platform {
namespace {

constexpr std::chrono::milliseconds kChunkerPoll{200};

}  // namespace

PacketLink::PacketLink(Chunker::Side side, quint8 tag, QObject* parent)
    : Link(parent), chunker_(side, tag, {}) {
    clock_.start();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &PacketLink::work);
    timer_.start(0);
}

void PacketLink::send(const QByteArray& bytes) {
    if (static_cast<qint64>(chunker_.backlog()) + bytes.size() > kLargestBacklog) {
        cutOff();
    } else if (!cut_) {
        chunker_.send({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        timer_.start(0);
    }
}

void PacketLink::close() {
    arrived_.clear();
    chunker_.close(now());
    timer_.start(0);
}

void PacketLink::takePacket(const QByteArray& packet) {
    const std::string_view bytes =
        chunker_.receive({packet.constData(), static_cast<std::size_t>(packet.size())}, now());
    arrived_.append(bytes.data(), static_cast<qsizetype>(bytes.size()));
    timer_.start(0);
}

void PacketLink::cutOff() {
    cut_ = true;
    timer_.start(0);
}

void PacketLink::work() {
    if (closed_) {
        return;
    }
    if (chunker_.answered() && !std::exchange(toldAnswered_, true)) {
        emit answered();
    }
    // Before the poll, so that a reply carries the receipt.
    if (!arrived_.isEmpty()) {
        emit received(std::exchange(arrived_, {}));
    }
    timer_.start(kChunkerPoll);
    for (const std::string& packet : chunker_.poll(now())) {
        if (!cut_) {
            emit packetReady(QByteArray::fromStdString(packet));
        }
    }
    if (cut_ || chunker_.ended()) {
        closed_ = true;
        emit closed();
    }
}

}  // namespace parlor::platform
