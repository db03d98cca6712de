#pragma once

#include <QObject>
#include <QTimer>

namespace parlor::app {

// Three, two, one.
class Countdown : public QObject {
    Q_OBJECT

public:
    explicit Countdown(double speed) {
        timer_.setInterval(static_cast<int>(kBeat / speed));
        connect(&timer_, &QTimer::timeout, this, [this] {
            if (--number_ == 0) {
                timer_.stop();
            }
            emit counted();
        });
    }

    // 0 unless it is running.
    int number() const { return number_; }

    void start() {
        number_ = 3;
        timer_.start();
        emit counted();
    }
    void cancel() {
        number_ = 0;
        timer_.stop();
    }

signals:
    void counted();

private:
    static constexpr double kBeat = 700;

    QTimer timer_;
    int number_ = 0;
};

}  // namespace parlor::app
