#pragma once

#include <QCoreApplication>
#include <QQuickWindow>

namespace parlor::test {

// Counts a window's frames, and every timer that fires on the interface thread.
class StirCounter : public QObject {
public:
    explicit StirCounter(QQuickWindow* window) {
        QCoreApplication::instance()->installEventFilter(this);
        connect(window, &QQuickWindow::afterAnimating, this, [this] { ++frames; });
    }

    int frames = 0;
    // The class of what each one woke.
    QStringList timers;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Timer) {
            timers.append(watched->metaObject()->className());
        }
        return false;
    }
};

}  // namespace parlor::test
