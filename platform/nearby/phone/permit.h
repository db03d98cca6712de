#pragma once

#include <QObject>
#include <functional>

namespace parlor::platform {

// One of a phone's permissions, and the manners of asking for it.
class Permit {
public:
    virtual ~Permit() = default;

    // As askForBluetooth(). It prompts at most once while the app runs.
    void ask(QObject* context, const std::function<void(const QString& trouble)>& answer);

protected:
    virtual bool granted() const = 0;
    // Calls `done` once the player has chosen, unless `context` has gone.
    virtual void prompt(QObject* context, const std::function<void()>& done) = 0;

private:
    bool prompted_ = false;
};

}  // namespace parlor::platform
