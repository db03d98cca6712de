pragma ComponentBehavior: Bound
import QtQuick
import Parlor

HandTable {
    id: root

    // The racing buttons keep a strip of their own, so that no other control takes their place.
    readonly property real pileRoom: room.height - Math.max(shouts.visible ? shouts.height : 0, docked && rules["last-card"] ? Theme.touch : 0)
    readonly property real pileCard: Math.max(docked ? Theme.touch : 32, Math.min(136, room.width / 2.5, (pileRoom - 36) / 1.6))
    readonly property bool myTurn: can("play") || can("draw") || can("pass")
    // The eight that waits for its suit.
    property string eight

    hand.playable: myTurn ? choicesFor("play") ?? [] : null
    hand.onPlayed: face => {
        if (can(`play ${face}`) && !legal.includes(`play ${face}`))
            eight = face;
        else
            table.play(`play ${face}`);
    }
    hand.onZoneChanged: eight = ""
    hand.onPicksChanged: eight = ""
    onMyTurnChanged: eight = ""
    actions: [
        ActionButton {
            objectName: root.can("pass") ? "pass" : "draw"
            visible: root.can("draw") || root.can("pass")
            text: root.can("pass") ? qsTr("Pass") : root.facts.owed > 0 ? qsTr("Draw %n", "", root.facts.owed) : qsTr("Draw")
            primary: !root.can("play")
            onClicked: root.table.play(root.can("pass") ? "pass" : "draw")
        }
    ]
    above: [
        CountBadge {
            pile: stock
        },
        Rectangle {
            x: discard.x + discard.width - 0.6 * width
            y: discard.y - 0.4 * height
            width: 38
            height: 38
            radius: 19
            visible: discard.count > 0
            color: Theme.ivory
            border.color: Theme.brass
            border.width: 3
            Accessible.role: Accessible.StaticText
            Accessible.name: [qsTr("Clubs are wanted"), qsTr("Diamonds are wanted"), qsTr("Hearts are wanted"), qsTr("Spades are wanted")]["CDHS".indexOf(wanted.value || "?")] ?? ""

            Icon {
                objectName: "suitWanted"
                anchors.centerIn: parent
                name: wanted.value ? `suit-${wanted.value}` : ""
                colour: Theme.suitColour(wanted.value ?? "")
            }
        },
        Badge {
            objectName: "penalty"
            x: discard.x + (discard.width - width) / 2
            y: stock.y + stock.height - 8
            color: owed.value > 0 ? Theme.alert : Theme.panel
            ink: Theme.ivory
            iconName: owed.value > 0 ? "" : "reverse"
            text: owed.value > 0 ? `+${owed.value}` : root.facts.reversed ? qsTr("reversed") : ""
            spoken: owed.value > 0 ? qsTr("%n card(s) to draw", "", owed.value) : text
        },
        Column {
            id: shouts

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            visible: root.table.raceCause >= 0 && root.eight === ""
            spacing: 4

            ShoutButtons {
                anchors.horizontalCenter: parent.horizontalCenter
                verb: "call"
                text: qsTr("Last card!")
            }

            ShoutButtons {
                anchors.horizontalCenter: parent.horizontalCenter
                widest: root.room.width
                verb: "catch"
                text: qsTr("Catch!")
            }
        },
        SuitPicker {
            anchors.horizontalCenter: parent.horizontalCenter
            y: (root.pileRoom - height) / 2
            visible: root.eight !== ""
            onPicked: suit => {
                const move = `play ${root.eight} ${suit}`;
                root.eight = "";
                root.table.play(move);
            }
            onCancelled: root.eight = ""
        }
    ]

    ShownFact {
        id: wanted

        name: "suit"
        onHappened: event => {
            if (event.kind === "played" || event.kind === "turned-up")
                value = event.faces[0][1];
            else if (event.kind === "named")
                value = event.suit;
        }
    }

    ShownFact {
        id: owed

        name: "owed"
        onHappened: event => {
            if (event.kind === "round-ended")
                value = 0;
        }
    }

    PileSpot {
        id: stock

        x: root.room.width / 2 - 1.14 * width
        y: (root.pileRoom - height) / 2
        zone: "stock/0"
        title: qsTr("The stock")
        backName: qsTr("Draw a card")
        cardWidth: root.pileCard
        touchable: root.docked
        draggable: root.can("draw")
        onTapped: root.table.play("draw")
        onThrown: root.table.play("draw")
    }

    PileSpot {
        id: discard

        x: root.room.width / 2 + 0.1 * width
        y: stock.y
        zone: "discard/0"
        title: qsTr("On top of the discards")
        cardWidth: root.pileCard
        tossed: true
    }
}
