pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// What a game's file starts from: a board with the cards on it. Children lie under the cards
// unless their z is 2 or more. A tap on bare felt hurries the animation.
Board {
    id: root

    readonly property TableSession table: App.table
    readonly property var facts: table.facts
    readonly property var rules: table.rules
    readonly property var legal: Array.from(table.legal)
    // A file of the game's own, shown under the final scores.
    property url summary
    // Whether its prompt lies in the bar above it.
    property bool lineInBar: false
    // Whether it has lists that scroll.
    property bool scrolls: false

    // As the playback reaches it: kind, seat, other, from, to, count, value, faces, suit, rank, word.
    signal happened(var event)

    // Whether the viewer has a legal move that is `move`, or that starts with those words.
    function can(move: string): bool {
        return legal.some(option => option === move || option.startsWith(move + " "));
    }

    // The word after `verb` in each of the viewer's legal moves, or null if there are none.
    function choicesFor(verb: string): var {
        return can(verb) ? legal.filter(option => option.startsWith(verb + " ")).map(option => option.split(" ")[1]) : null;
    }

    // A value for each seat, in order.
    function bySeat(valueOf: var): var {
        return [...Array(table.playerCount).keys()].map(seat => valueOf(seat));
    }

    function seatsWhere(holds: var): var {
        return bySeat(seat => seat).filter(seat => holds(seat));
    }

    Component.onCompleted: table.happened.connect(happened)
    Component.onDestruction: table.happened.disconnect(happened)

    MouseArea {
        anchors.fill: parent
        TapRule.backdrop: true
        onClicked: root.table.hurry()
    }

    Item {
        objectName: "cards"
        z: 1

        Repeater {
            model: root.table.cards

            CardSprite {
                board: root
            }
        }
    }
}
