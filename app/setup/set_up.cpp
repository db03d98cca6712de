#include "app/setup/set_up.h"

#include "app/setup/line_up.h"
#include "app/setup/past_tables.h"
#include "app/text/rules_page.h"
#include "app/text/wording.h"
#include "core/games/catalogue.h"
#include "core/match/traits.h"
#include "core/table/game.h"

namespace parlor::app {
namespace {

constexpr std::array<std::optional<Level>, 4> kKinds{std::nullopt, Level::Easy, Level::Medium,
                                                     Level::Expert};

bool onlyPeople(const Players& players) {
    return peopleAmong(players).size() == std::ssize(players);
}

HouseRules rulesOf(const GameInfo& info, std::string_view settings) {
    HouseRules rules = info.defaultRules();
    return rules.setAll(settings) ? info.defaultRules() : rules;
}

// Where nothing is searched, an expert would only be a medium bot by another name.
Level strongestLevelOf(const GameInfo& info) {
    return info.expert.decide != nullptr || &info == &companyInfo() ? Level::Expert : Level::Medium;
}

}  // namespace

SetUp::SetUp(Store& store, QObject* parent)
    : QObject(parent), store_(store), info_(catalogue().front()), rules_(info_->defaultRules()) {}

const TableSetUp* SetUp::recall(const GameInfo& info, const std::vector<TableSetUp>& past) {
    const TableSetUp* last = lastTableOf(info, past);
    info_ = &info;
    inProgress_ = suitedToPeople_ = false;
    rules_ = rulesOf(info, last != nullptr ? last->rules : "");
    setByHand_.clear();
    return last;
}

void SetUp::open(const GameInfo& info, const std::vector<TableSetUp>& past, int headCount,
                 bool inProgress) {
    const TableSetUp* last = recall(info, past);
    const bool played = last != nullptr && !last->players.empty();
    inProgress_ = inProgress;
    players_ = played ? last->players : latestPlayers(past);
    suitedToPeople_ = played && onlyPeople(players_);

    const int people = peopleAmong(players_).size();
    const int usual = played       ? static_cast<int>(players_.size())
                      : people > 1 ? people
                                   : info.usualPlayers;
    const int size =
        std::clamp(headCount > 0 ? headCount : usual, info.minPlayers, info.maxPlayers);
    if (players_.empty()) {
        seatAnother(players_, true);
    }
    fitByBots(players_, size);
    players_.resize(static_cast<std::size_t>(size));
    store_.roster().dress(players_);
    publish();
}

void SetUp::openCompany(const std::vector<TableSetUp>& past) {
    open(companyInfo(), past, 0, false);
}

void SetUp::openFor(const GameInfo& info, const std::vector<TableSetUp>& past, Players players) {
    players_ = std::move(players);
    const bool played = recall(info, past) != nullptr;
    suitedToPeople_ = played && onlyPeople(players_);
    if (!problem().isEmpty()) {
        rules_ = info.defaultRules();
        suitedToPeople_ = false;
    }
    publish();
}

void SetUp::openAmong(const GameInfo& info, const std::vector<TableSetUp>& past, Players players) {
    recall(info, past);
    players_ = std::move(players);
    fitByBots(players_,
              std::max(info.minPlayers, peopleAmong(players_).size() > 2 ? 0 : info.usualPlayers));
    publish();
}

void SetUp::openParty(const std::vector<TableSetUp>& past) {
    Players people = latestPlayers(past);
    std::erase_if(people, [](const Player& player) { return player.bot.has_value(); });
    const TableSetUp* last = lastTableOf(partyInfo(), past);
    people.resize(std::min<std::size_t>(people.size(), 1));
    take(partyInfo(), partyInfo().defaultRules(), last != nullptr ? last->players : people);
    if (players_.empty()) {
        seatAnother(players_, true);
    }
    store_.roster().dress(players_);
    publish();
}

void SetUp::take(const GameInfo& info, const HouseRules& rules, const Players& players) {
    if (std::exchange(info_, &info) != &info) {
        suitedToPeople_ = onlyPeople(players);
        setByHand_.clear();
    }
    inProgress_ = false;
    rules_ = rules;
    players_ = players;
    publish();
}

void SetUp::enrol() {
    store_.enrol(players_);
    publish();
}

bool SetUp::party() const {
    return info_ == &partyInfo();
}

QString SetUp::gameId() const {
    return party() || info_ == &companyInfo() ? QString() : qs(info_->id);
}

QString SetUp::gameName() const {
    return phrase(info_->name);
}

QString SetUp::tagline() const {
    return phrase(info_->tagline);
}

bool SetUp::hasHandicaps() const {
    return info_->handicapsUnder != nullptr ? info_->handicapsUnder(rules_) : hasRaces(*info_);
}

QString SetUp::problem() const {
    auto refusal = Game::checkSetUp(*info_, static_cast<int>(players_.size()), rules_);
    if (!refusal && info_->checkBots != nullptr && !onlyPeople(players_)) {
        refusal = info_->checkBots(rules_);
    }
    return refusal ? sentence(*refusal) : QString();
}

QStringList SetUp::presets() const {
    QStringList names;
    for (const Preset& preset : info_->presets) {
        names.append(phrase(preset.name));
    }
    return names;
}

int SetUp::preset() const {
    for (int index = 0; index < std::ssize(info_->presets); ++index) {
        if (rulesOf(*info_, info_->presets[index].settings) == rules_) {
            return index;
        }
    }
    return -1;
}

QStringList SetUp::kinds() const {
    QStringList names{tr("Person"), tr("Easy bot"), tr("Medium bot")};
    if (strongestLevelOf(*info_) == Level::Expert) {
        names.append(tr("Expert bot"));
    }
    return names;
}

bool SetUp::canInvite() const {
    return canAdd() || lastBotOf(players_) != kNobody;
}

void SetUp::addPlayer(bool person) {
    if (canAdd()) {
        seatAnother(players_, person);
        recognise(static_cast<int>(players_.size()) - 1);
    }
}

void SetUp::invite(const QString& personId) {
    if (store_.roster().find(personIdIn(personId)) == nullptr) {
        return;
    }
    if (canAdd()) {
        seatAnother(players_, true);
        seatKnown(static_cast<int>(players_.size()) - 1, personId);
    } else if (canInvite()) {
        seatKnown(lastBotOf(players_), personId);
    }
}

void SetUp::seatKnown(int seat, const QString& personId) {
    if (const Player* known = store_.roster().find(personIdIn(personId))) {
        Player& player = players_.at(seat);
        player = {.name = known->name, .colour = player.colour, .id = known->id};
        recognise(seat);
    }
}

void SetUp::recognise(int seat) {
    store_.roster().dress(players_, seat);
    publish();
}

void SetUp::changePlayer(int seat, const std::function<void(Player&)>& change) {
    Player& player = players_.at(seat);
    change(player);
    if (player.device == kHostDevice) {
        store_.changeRoster([&](Roster& roster) { roster.change(player.id, change); });
    }
    publish();
}

void SetUp::removePlayer(int seat) {
    if (canRemove()) {
        players_.erase(players_.begin() + seat);
        publish();
    }
}

QString SetUp::cleanName(const QString& typed) {
    return app::cleanName(typed);
}

QString SetUp::nameProblem(int seat, const QString& typed) const {
    const QString name = cleanName(typed);
    if (name.isEmpty()) {
        return tr("Type a name");
    }
    return seat < std::ssize(players_) && isNameTaken(players_, seat, name.toStdString())
               ? tr("That name is already at the table. Add an initial or a nickname.")
               : QString();
}

void SetUp::setName(int seat, const QString& typed) {
    if (!nameProblem(seat, typed).isEmpty()) {
        return;
    }
    Player& player = players_.at(seat);
    if (!player.bot && player.device == kHostDevice) {
        stranger_ =
            player.id == kNoPerson ? player : stranger_.value_or(Player{.colour = player.colour});
        giveColour(players_, seat, stranger_->colour);
        player = *stranger_;
    }
    player.name = cleanName(typed).toStdString();
    recognise(seat);
}

void SetUp::setColour(int seat, int colour) {
    giveColour(players_, seat, colour);
    changePlayer(seat, [&](Player& player) { player.colour = colour; });
}

void SetUp::setKind(int seat, int kind) {
    Player& player = players_.at(seat);
    const auto level = kKinds.at(kind);
    if (level.has_value() != player.bot.has_value() && hasGivenName(player)) {
        player.name.clear();
        player.name = unusedName(players_, !level);
    }
    player.bot = level;
    if (level) {
        player.pin.clear();
        player.id = kNoPerson;
    }
    recognise(seat);
}

void SetUp::setPin(int seat, const QString& pin) {
    changePlayer(seat, [&](Player& player) { player.pin = pin.toStdString(); });
}

void SetUp::forgetPin(int seat) {
    changePlayer(seat, &Player::removePin);
}

void SetUp::setHandicap(int seat, int milliseconds) {
    changePlayer(seat, [&](Player& player) {
        player.handicap = std::clamp<Millis>(milliseconds, 0, Player::kLargestHandicap);
    });
}

void SetUp::setRule(int index, int value) {
    rules_.setValue(*info_->rules.at(index), value);
    setByHand_.insert(info_->rules.at(index));
    publish();
}

void SetUp::stepRule(int index, int direction) {
    const RuleSpec& spec = *info_->rules.at(index);
    const int value = rules_.value(spec);
    const int steps = direction > 0 ? value / spec.step + 1 : (value - 1) / spec.step;
    setRule(index, steps * spec.step);
}

void SetUp::usePreset(int index) {
    rules_ = rulesOf(*info_, info_->presets.at(index).settings);
    publish();
}

void SetUp::suitRulesToCompany() {
    const bool people = onlyPeople(players_);
    if (std::exchange(suitedToPeople_, people) == people) {
        return;
    }
    const HouseRules amongPeople = rulesOf(*info_, info_->amongPeople);
    for (const RuleSpec* spec : info_->rules) {
        if (amongPeople.value(*spec) != spec->initial && !setByHand_.contains(spec)) {
            rules_.setValue(*spec, people ? amongPeople.value(*spec) : spec->initial);
        }
    }
}

void SetUp::publish() {
    suitRulesToCompany();
    for (Player& player : players_) {
        player.pinWasReset = false;
    }
    renameNamesakeBots(players_);
    store_.roster().refresh(players_);
    RowModel::Rows players;
    for (const Player& player : players_) {
        const auto level =
            player.bot
                ? std::optional(std::clamp(*player.bot, Level::Easy, strongestLevelOf(*info_)))
                : std::nullopt;
        const auto kind = std::find(kKinds.begin(), kKinds.end(), level) - kKinds.begin();
        players.append({cleanName(qs(player.name)), player.colour, static_cast<int>(kind),
                        qs(player.pin), player.pinWasReset, static_cast<int>(player.handicap),
                        player.device});
    }
    playerRows_.update(players);

    RowModel::Rows absent;
    for (const Player& known : store_.roster().people) {
        if (seatOf(players_, known.id, seatsAt(players_, kHostDevice)) == kNobody) {
            absent.append({toText(known.id), qs(known.name), known.colour});
        }
    }
    absentRows_.update(absent);

    RowModel::Rows rules;
    for (const RuleSpec* spec : info_->rules) {
        static constexpr std::array kTypes{"flag", "number", "choice"};
        QStringList choices;
        for (const RuleChoice& choice : spec->choices) {
            choices.append(phrase(choice.label));
        }
        const int value = rules_.value(*spec);
        rules.append({qs(spec->name), phrase(spec->title), phrase(spec->help),
                      kTypes.at(static_cast<std::size_t>(spec->type)), value,
                      valueLabel(*spec, value), choices, value > spec->min, value < spec->max});
    }
    ruleRows_.update(rules);
    emit changed();
}

}  // namespace parlor::app
