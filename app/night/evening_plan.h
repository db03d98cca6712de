#pragma once

#include "app/setup/set_up.h"

namespace parlor::app {

// The games chosen for an evening, among those that fit the company being set up.
class EveningPlan : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.plan")
    // gameId, name, turn (from 1; 0 if it is not chosen)
    Q_PROPERTY(parlor::app::RowModel* games READ games CONSTANT)
    Q_PROPERTY(int chosenCount READ chosenCount NOTIFY changed)
    // The first few of them, by name.
    Q_PROPERTY(QString lineUp READ lineUp NOTIFY changed)
    // How many games are not for this many players.
    Q_PROPERTY(int leftOut READ leftOut NOTIFY changed)

public:
    EveningPlan(const SetUp& company, std::function<Random()> newSeed, QObject* parent);

    // Starts from a shuffle, and follows the company until it is closed.
    void open();
    void close();
    bool isOpen() const { return static_cast<bool>(following_); }
    Evening evening() const;

    RowModel* games() { return &games_; }
    int chosenCount() const { return static_cast<int>(chosen_.size()); }
    QString lineUp() const;
    int leftOut() const;

    Q_INVOKABLE void toggle(const QString& gameId);
    // Draws as many games as were chosen.
    Q_INVOKABLE void shuffle();

signals:
    void changed();

private:
    void draw(int count);
    void fitCompany();
    void publish();

    const SetUp& company_;
    std::function<Random()> newSeed_;
    QMetaObject::Connection following_;
    std::vector<const GameInfo*> fitting_;
    std::vector<const GameInfo*> chosen_;
    // How many the shuffle drew; 0 once a game has been chosen by hand.
    int drawn_ = 0;
    RowModel games_{{"gameId", "name", "turn"}, this};
};

}  // namespace parlor::app
