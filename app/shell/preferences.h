#pragma once

#include <QtQml/qqmlregistration.h>
#include <QObject>

#include "app/shell/store.h"
#include "platform/feedback/feedback.h"

namespace parlor::app {

// The settings, stored as they change, and the sounds and haptics that they allow.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.preferences")
    Q_PROPERTY(bool sound READ sound WRITE setSound NOTIFY changed)
    Q_PROPERTY(bool haptics READ haptics WRITE setHaptics NOTIFY changed)
    Q_PROPERTY(bool fourColours READ fourColours WRITE setFourColours NOTIFY changed)

public:
    Preferences(Store& store, platform::Feedback& feedback, QObject* parent);

    bool sound() const { return settings_.sound; }
    bool haptics() const { return settings_.haptics; }
    bool fourColours() const { return settings_.fourColours; }
    void setSound(bool on) { set(settings_.sound, on); }
    void setHaptics(bool on) { set(settings_.haptics, on); }
    void setFourColours(bool on) { set(settings_.fourColours, on); }

    // The most recently played first.
    const std::vector<TableSetUp>& tables() const { return settings_.tables; }
    void remember(const TableSetUp& table);
    // Leaves the game's last players as they were.
    void rememberRules(const GameInfo& info, const HouseRules& rules);

    // Plays the sound of that name, with a haptic to match.
    Q_INVOKABLE void cue(const QString& name) const;

signals:
    void changed();

private:
    void set(bool& setting, bool on);

    Store& store_;
    platform::Feedback& feedback_;
    Settings settings_;
};

}  // namespace parlor::app
