#include "app/nearby/nearby.h"

#include "app/text/wording.h"

// Finding a table, sitting at it and leaving it.
namespace parlor::app {

Nearby::Nearby(const Environment& environment, Store& store, Preferences& preferences, SetUp& setUp,
               TableSession& table, QObject* parent)
    : QObject(parent),
      environment_(environment),
      store_(store),
      preferences_(preferences),
      setUp_(setUp),
      table_(table),
      files_(environment.dataFolder),
      goodbye_(*environment.network, files_),
      list_(*environment.network, this) {
    connect(&files_, &NearbyFiles::trouble, this,
            [this](const QString& text) { emit trouble(tr("Nearby play"), text); });
    connect(&list_, &TableList::changed, this, &Nearby::publish);
    connect(&setUp_, &SetUp::changed, this, &Nearby::followSetUp);
    connect(&preferences_, &Preferences::languageChanged, this, [this] {
        lobby_.forget();
        publish();
        emit changed();
    });
}

// Stations that are still saying goodbye use the files, so they go first.
Nearby::~Nearby() {
    qDeleteAll(findChildren<GuestStation*>());
    qDeleteAll(findChildren<HostStation*>());
}

void Nearby::resume() {
    goodbye_.resume();
    const auto table = files_.hostedTable();
    const auto ticket = files_.ticket();
    keptTable_ = table ? std::optional(table->lobby.hostName) : std::nullopt;
    keptSeat_ = ticket ? std::optional(ticket->hostName) : std::nullopt;
    if (table && !table->setAside) {
        host();
    } else if (ticket && !ticket->setAside) {
        returnToSeat();
    }
}

void Nearby::find() {
    setUp_.openParty(preferences_.tables());
    goodbye_.yieldRadio();
    list_.setLooking(true);
    moveTo(Place::Finder);
}

Players Nearby::settleParty() {
    list_.setLooking(false);
    if (place_ == Place::Finder) {
        if (!tableAlone_) {
            setUp_.enrol();
        }
        preferences_.remember({std::string(setUp_.info().id), setUp_.players()});
    }
    return tableAlone_ ? Players{} : setUp_.players();
}

void Nearby::join(int index) {
    if (index >= 0 && index < list_.tables().size()) {
        const auto [notice, addresses, bluetooth] = list_.tables().at(index);
        sit({.hostName = notice.hostName, .people = settleParty()}, notice.key, false,
            {.addresses = addresses, .discover = true, .bluetooth = bluetooth});
    }
}

bool Nearby::joinAt(const QString& typed) {
    const auto address = platform::Address::parse(typed);
    if (address) {
        sit({.people = settleParty()}, std::nullopt, false,
            {.addresses = {*address}, .discover = !address->isLoopback()});
    }
    return address.has_value();
}

void Nearby::returnToSeat() {
    auto ticket = files_.ticket();
    if (!ticket) {
        keptSeat_.reset();
        emit changed();
        return;
    }
    settleParty();
    ticket->setAside = false;
    files_.keep(*ticket);
    sit(*ticket, ticket->host, true, routesTo(*ticket));
    storedTicket_ = ticket;
    emit changed();
}

void Nearby::sit(const net::Ticket& ticket, std::optional<net::Key> host, bool returning,
                 GuestStation::Routes routes) {
    ticket_ = ticket;
    storedTicket_.reset();
    if (!host_) {
        goodbye_.pause();
    }
    const net::Guest::Options options{.identity = files_.identity(),
                                      .entropy = &systemKey,
                                      .people = ticket.people,
                                      .host = host,
                                      .returning = returning};
    guest_ = std::make_unique<GuestStation>(*environment_.network, options, std::move(routes));
    connect(guest_.get(), &GuestStation::changed, this, &Nearby::followGuest);
    followGuest({});
    emit changed();
}

void Nearby::followGuest(const net::Guest::News& news) {
    const net::Guest& guest = guest_->guest();
    if (guest.stage() == net::Guest::Stage::Gone) {
        emit trouble(tableNameOf(ticket_.hostName),
                     phrase(net::describe(*guest.disconnectReason())));
        turnBack();
        return;
    }
    keepTicket();
    publish();
    if (news.dealt) {
        auto runner = std::make_unique<GuestRunner>(*guest_, ownPeople());
        runner_ = runner.get();
        table_.open(std::move(runner),
                    news.fresh ? TableSession::Opening::NewGame : TableSession::Opening::Resumed);
        moveTo(Place::Table);
    } else if (place_ == Place::Table && (host_ ? host_->host().lobby() : *guest.lobby()).playing) {
        runner_->follow(news);
    } else {
        // A host that has dealt waits for its own seat as any guest does.
        moveTo(host_ && (place_ == Place::HostsLobby || !host_->host().lobby().playing)
                   ? Place::HostsLobby
                   : Place::GuestsLobby);
    }
}

void Nearby::keepTicket() {
    const net::Guest& guest = guest_->guest();
    if (host_ || guest.stage() != net::Guest::Stage::Seated || guest.lobby() == nullptr) {
        return;
    }
    ticket_.host = *guest.hostKey();
    goodbye_.seatedAt(ticket_.host);
    ticket_.hostName = guest.lobby()->hostName;
    ticket_.address = guest_->address() ? guest_->address()->toString().toStdString() : "";
    if (std::exchange(storedTicket_, ticket_) != ticket_) {
        files_.keep(ticket_);
        emit changed();
    }
}

Players Nearby::ownPeople() {
    const Match* match = host_ ? host_->host().match() : nullptr;
    Players people = match != nullptr ? match->players() : ticket_.people;
    std::erase_if(people, [](const Player& one) { return one.bot || one.device != kHostDevice; });
    for (Player& person : people) {
        person.pinWasReset = false;
    }
    store_.enrol(people);
    return people;
}

void Nearby::setReady(bool ready) {
    if (guest_) {
        guest_->act([&](net::Guest& guest) { guest.setReady(ready); });
    }
}

void Nearby::stepAway() {
    list_.setLooking(false);
    moveTo(Place::Elsewhere);
    end(false);
    goodbye_.resume();
}

void Nearby::leave() {
    moveTo(Place::Elsewhere);
    end(true);
}

void Nearby::turnBack() {
    end(true);
    find();
}

void Nearby::end(bool forGood) {
    if (!guest_) {
        return;
    }
    GuestStation* guest = guest_.release();
    guest->disconnect(this);
    guest->setParent(this);
    if (host_ && forGood) {
        HostStation* host = host_.release();
        host->disconnect(this);
        host->setParent(this);
        connect(host, &HostStation::finished, host, &QObject::deleteLater);
        host->close();
        keptTable_.reset();
    } else if (host_) {
        keptTable_ = host_->host().lobby().hostName;
        host_->setAside();
        host_.reset();
    } else if (storedTicket_ && forGood) {
        if (guest->guest().stage() != net::Guest::Stage::Gone) {
            goodbye_.say(*storedTicket_);
        }
        files_.forgetTicket();
        keptSeat_.reset();
    } else if (storedTicket_) {
        storedTicket_->setAside = true;
        files_.keep(*storedTicket_);
        keptSeat_ = storedTicket_->hostName;
    }
    storedTicket_.reset();
    connect(guest, &GuestStation::finished, guest, &QObject::deleteLater);
    guest->leave(forGood);
    goodbye_.resume();
    publish();
    emit changed();
}

void Nearby::moveTo(Place place) {
    if (std::exchange(place_, place) != place) {
        emit moved(place);
    }
}

void Nearby::publish() {
    if (guest_) {
        lobby_.show(*guest_, host_.get(), ticket_.hostName);
    }
    const QStringList troubles = host_    ? host_->troubles()
                                 : guest_ ? guest_->troubles()
                                          : list_.troubles();
    if (std::exchange(troubles_, troubles) != troubles) {
        emit changed();
    }
}

}  // namespace parlor::app
