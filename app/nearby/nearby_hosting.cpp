#include "app/nearby/nearby.h"
#include "core/games/catalogue.h"

// What only a host does.
namespace parlor::app {
namespace {

std::string hostNameAmong(const Players& players, const std::string& otherwise) {
    const Seat first = seatsAt(players, kHostDevice).first();
    return first == kNobody ? otherwise : players[first].name;
}

const GameInfo& lastPlayed(const std::vector<TableSetUp>& past) {
    for (const TableSetUp& table : past) {
        if (const auto info = findGame(table.game)) {
            return **info;
        }
    }
    return *catalogue().front();
}

}  // namespace

void Nearby::host() {
    const std::string firstName = hostNameAmong(setUp_.players(), "");
    auto table = files_.hostedTable();
    if (table && place_ == Place::Finder && tableAlone_ &&
        !seatsAt(table->lobby.players, kHostDevice).empty()) {
        emit trouble(tableNameOf(table->lobby.hostName),
                     tr("Someone plays from this device at that table, so it would show their "
                        "cards. Turn off “Be the table” to reopen it."));
        return;
    }
    const Players party = settleParty();
    if (table) {
        setUp_.take(*table->lobby.info, table->lobby.rules, table->lobby.players);
    } else {
        setUp_.openAmong(lastPlayed(preferences_.tables()), preferences_.tables(), party);
        table = {{firstName, &setUp_.info(), setUp_.rules(), setUp_.players()}};
    }
    const HostStation::Options options{
        .host = {.identity = files_.identity(), .entropy = &systemKey, .speed = environment_.speed},
        .anyPort = true,
        .bluetooth = true};
    host_ = std::make_unique<HostStation>(*environment_.network, files_, options, *table);
    connect(host_.get(), &HostStation::changed, this, &Nearby::followHost);
    sit({.hostName = table->lobby.hostName}, std::nullopt, false,
        {.own = [host = host_.get()] { return host->ownLink(); }});
}

void Nearby::followHost() {
    const net::Lobby& lobby = host_->host().lobby();
    if (lobby.players != setUp_.players()) {
        setUp_.take(*lobby.info, lobby.rules, lobby.players);
    }
    publish();
}

void Nearby::followSetUp() {
    act([&](net::Host& host) {
        host.arrange(hostNameAmong(setUp_.players(), host.lobby().hostName), setUp_.info(),
                     setUp_.rules(), setUp_.players());
    });
}

void Nearby::act(const std::function<void(net::Host&)>& action) {
    if (host_) {
        host_->act(action);
    }
}

void Nearby::admit(int link) {
    act([&](net::Host& host) { host.admit(link); });
}

void Nearby::decline(int link) {
    act([&](net::Host& host) { host.decline(link); });
}

void Nearby::remove(int device) {
    act([&](net::Host& host) { host.remove(device); });
}

void Nearby::handToBot(int device) {
    act([&](net::Host& host) { host.handToBot(device); });
}

void Nearby::changeGame(const QString& gameId) {
    if (const auto info = findGame(gameId.toStdString()); info && host_) {
        setUp_.openAmong(**info, preferences_.tables(), setUp_.players());
    }
}

void Nearby::deal(std::optional<Seat> opener) {
    preferences_.rememberRules(setUp_.info(), setUp_.rules());
    setUp_.enrol();
    const auto size = std::max(1, static_cast<int>(setUp_.players().size()));
    act([&](net::Host& host) {
        if (!setUp_.problem().isEmpty() ||
            host.deal(environment_.newSeed(), preferences_.raceTime(),
                      opener.value_or(environment_.drawOpener(size)))) {
            host.returnToLobby();
        }
    });
}

void Nearby::returnToLobby() {
    setUp_.refresh();
    act([](net::Host& host) { host.returnToLobby(); });
}

}  // namespace parlor::app
