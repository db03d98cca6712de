#pragma once

#include <QtQml/qqml.h>
#include <QObject>

namespace parlor::app {

// The exceptions that a control can claim from TapGuard, as in `TapRule.repeats: true`. They go on
// the item that takes the touch.
class TapRule : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("TapRule is an attached property")
    QML_ATTACHED(parlor::app::TapRule)
    // It is meant to be tapped again and again.
    Q_PROPERTY(bool repeats MEMBER repeats NOTIFY changed)
    // It takes a touch from the moment that it appears, as a racing control must.
    Q_PROPERTY(bool immediate MEMBER immediate NOTIFY changed)
    // Nobody aims at it, so it counts as empty space.
    Q_PROPERTY(bool backdrop MEMBER backdrop NOTIFY changed)

public:
    using QObject::QObject;

    static TapRule* qmlAttachedProperties(QObject* control) { return new TapRule(control); }

    bool repeats = false;
    bool immediate = false;
    bool backdrop = false;

signals:
    void changed();
};

}  // namespace parlor::app
