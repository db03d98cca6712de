#pragma once

#include <optional>
#include <vector>

#include "app/models/row_model.h"
#include "core/table/view.h"

namespace parlor::app {

// "hand/2", as QML names a zone.
QString zoneName(ZoneId zone);

struct HandOrder {
    bool byRank = false;
    bool aceLow = false;
};

// The cards on the screen. Each keeps its row as it moves from zone to zone, which is what lets it
// fly. It knows only what one view told it, so a face-down card has no face here.
class CardScene {
public:
    // `order` counts from the bottom of a pile or the left of a hand, and `total` is the zone's
    // size.
    static QByteArrayList roles() { return {"zone", "owner", "order", "total", "face", "fresh"}; }

    // Starts again with the view's zones, empty.
    void clear(const View& view);
    // Matches the view, moving as little as it can.
    void match(const View& view);
    void apply(const Event& event);

    // Face-down cards are all alike, so without this the top one moves. Returns its order.
    int pull(int sprite);
    void setOrder(HandOrder order) { order_ = order; }
    RowModel::Rows rows() const;
    // By zone name.
    QVariantMap counts() const;
    QVariantMap faces() const;
    int held(Seat seat) const;

private:
    struct Sprite {
        std::optional<Card> face{};
        bool fresh = false;
    };
    struct Pile {
        ZoneId id;
        std::vector<int> sprites{};
    };

    int take(Pile& pile, std::optional<Card> card);
    void turnDownSecrets();
    void markFresh(const View& view);
    std::vector<int> inDisplayOrder(const Pile& pile) const;

    Seat viewer_ = kOnlooker;
    HandOrder order_;
    int pulled_ = -1;
    std::vector<Sprite> sprites_;
    std::vector<Pile> piles_;
};

}  // namespace parlor::app
