#pragma once

#include <QSet>

#include "app/models/row_model.h"
#include "app/storage/store.h"
#include "core/table/game_info.h"

namespace parlor::app {

// The table being set up: who plays, and by which house rules.
class SetUp : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.setUp")
    // Empty while it is only people who are being gathered.
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(QString tagline READ tagline NOTIFY changed)
    Q_PROPERTY(bool inProgress READ inProgress NOTIFY changed)
    Q_PROPERTY(bool canAdd READ canAdd NOTIFY changed)
    // Whether there is a free seat or a bot's.
    Q_PROPERTY(bool canInvite READ canInvite NOTIFY changed)
    Q_PROPERTY(bool canRemove READ canRemove NOTIFY changed)
    Q_PROPERTY(bool hasCurtain READ hasCurtain NOTIFY changed)
    Q_PROPERTY(bool hasHandicaps READ hasHandicaps NOTIFY changed)
    Q_PROPERTY(bool party READ party NOTIFY changed)
    // Why this table cannot start; empty if it can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QStringList presets READ presets NOTIFY changed)
    // The preset that the rules match, or -1.
    Q_PROPERTY(int preset READ preset NOTIFY changed)
    // name, colour, kind (an index into `kinds`), pin, pinWasReset, handicap, device
    Q_PROPERTY(parlor::app::RowModel* players READ playerRows CONSTANT)
    // personId, name, colour: those on the roster who are not at this table
    Q_PROPERTY(parlor::app::RowModel* absent READ absentRows CONSTANT)
    Q_PROPERTY(QStringList kinds READ kinds NOTIFY changed)
    // name, title, help, type ("flag", "number", "choice"), value, label, choices, canLower,
    // canRaise
    Q_PROPERTY(parlor::app::RowModel* rules READ ruleRows CONSTANT)

public:
    SetUp(Store& store, QObject* parent);

    // Starts from the last table of this game, or else the last people who played anything.
    // `headCount`, unless 0, is the size wanted.
    void open(const GameInfo& info, const std::vector<TableSetUp>& past, int headCount,
              bool inProgress);
    // For a nearby table: keeps the people among `players`, and fills it up with bots.
    void openAmong(const GameInfo& info, const std::vector<TableSetUp>& past, Players players);
    // Not a game, but the people who take this device to a nearby table.
    void openParty(const std::vector<TableSetUp>& past);
    // Nor is this: who has come to a game night.
    void openCompany(const std::vector<TableSetUp>& past);
    // For exactly these players: the game's last rules if they allow it, or else its usual ones.
    void openFor(const GameInfo& info, const std::vector<TableSetUp>& past, Players players);
    void take(const GameInfo& info, const HouseRules& rules, const Players& players);

    // Puts this device's people on the roster, as they sit down to play.
    void enrol();

    const GameInfo& info() const { return *info_; }
    const Players& players() const { return players_; }
    const HouseRules& rules() const { return rules_; }

    QString gameId() const;
    QString gameName() const;
    QString tagline() const;
    bool inProgress() const { return inProgress_; }
    bool canAdd() const { return std::ssize(players_) < info_->maxPlayers; }
    bool canInvite() const;
    bool canRemove() const { return std::ssize(players_) > info_->minPlayers; }
    bool hasCurtain() const { return info_->secretHands; }
    bool hasHandicaps() const;
    bool party() const;
    QString problem() const;
    QStringList presets() const;
    int preset() const;
    RowModel* playerRows() { return &playerRows_; }
    RowModel* absentRows() { return &absentRows_; }
    RowModel* ruleRows() { return &ruleRows_; }
    QStringList kinds() const;
    // After a change of language, or of the roster.
    void refresh() { publish(); }

    Q_INVOKABLE void addPlayer(bool person);
    // Seats someone from the roster; at a full table, in the place of the last bot.
    Q_INVOKABLE void invite(const QString& personId);
    Q_INVOKABLE void seatKnown(int seat, const QString& personId);
    Q_INVOKABLE void removePlayer(int seat);
    // Comes before the names that are typed for one seat.
    Q_INVOKABLE void beginEdit() { stranger_.reset(); }
    // Why the seat cannot have this name; empty if it can.
    Q_INVOKABLE QString nameProblem(int seat, const QString& typed) const;
    // Gives a person's seat to whoever has that name, or to a newcomer. A bot or a guest is only
    // labelled. A name with a problem is ignored.
    Q_INVOKABLE void setName(int seat, const QString& typed);
    Q_INVOKABLE static QString cleanName(const QString& typed);
    // Whoever had that colour gets this seat's.
    Q_INVOKABLE void setColour(int seat, int colour);
    Q_INVOKABLE void setKind(int seat, int kind);
    Q_INVOKABLE void setPin(int seat, const QString& pin);
    Q_INVOKABLE void forgetPin(int seat);
    Q_INVOKABLE void setHandicap(int seat, int milliseconds);
    Q_INVOKABLE void setRule(int index, int value);
    // To the next multiple of the rule's step, up (1) or down (-1).
    Q_INVOKABLE void stepRule(int index, int direction);
    Q_INVOKABLE void usePreset(int index);

signals:
    void changed();

private:
    // Starts afresh with the game's last rules, and returns its last table or null.
    const TableSetUp* recall(const GameInfo& info, const std::vector<TableSetUp>& past);
    // If the seat is someone's on the roster, gives it their colour, PIN and handicap.
    void recognise(int seat);
    // Changes them on the roster too, if they are on it.
    void changePlayer(int seat, const std::function<void(Player&)>& change);
    void suitRulesToCompany();
    void publish();

    Store& store_;
    const GameInfo* info_;
    Players players_;
    // What the seat being edited had while its name was nobody's, as "Samuel" is "Sam" on the way.
    std::optional<Player> stranger_;
    HouseRules rules_;
    // The company that the rules were last suited to, and those that have been set by hand since
    // set-up opened.
    bool suitedToPeople_ = false;
    QSet<const RuleSpec*> setByHand_;
    bool inProgress_ = false;
    RowModel playerRows_{{"name", "colour", "kind", "pin", "pinWasReset", "handicap", "device"},
                         this};
    RowModel absentRows_{{"personId", "name", "colour"}, this};
    RowModel ruleRows_{
        {"name", "title", "help", "type", "value", "label", "choices", "canLower", "canRaise"},
        this};
};

}  // namespace parlor::app
