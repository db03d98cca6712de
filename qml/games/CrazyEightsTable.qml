pragma ComponentBehavior: Bound
import QtQuick
import Parlor

HandTable {
    id: root

    readonly property real pileRoom: room.height - (shouts.visible ? shouts.height : 0)
    readonly property real pileCard: Math.max(32, Math.min(136, room.width / 2.5, (pileRoom - 36) / 1.6))
    readonly property bool myTurn: can("play") || can("draw") || can("pass")
    // The eight that waits for its suit.
    property string eight

    hand.playable: myTurn ? choicesFor("play") ?? [] : null
    hand.onPlayed: face => {
        if (face[0] === "8" && can(`play ${face}`))
            eight = face;
        else
            table.play(`play ${face}`);
    }
    hand.onZoneChanged: eight = ""
    hand.onPicksChanged: eight = ""
    onMyTurnChanged: eight = ""
    actions: [
        PillButton {
            objectName: "call"
            visible: root.can("call")
            text: qsTr("Last card!")
            primary: true
            sound: ""
            onClicked: root.table.play("call")
        },
        PillButton {
            objectName: root.can("pass") ? "pass" : "draw"
            visible: root.can("draw") || root.can("pass")
            text: root.can("pass") ? qsTr("Pass") : root.facts.owed > 0 ? qsTr("Draw %1").arg(root.facts.owed) : qsTr("Draw")
            primary: !root.can("play")
            sound: ""
            onClicked: root.table.play(root.can("pass") ? "pass" : "draw")
        }
    ]
    above: [
        Badge {
            x: stock.x + (stock.width - width) / 2
            y: stock.y + stock.height - 4
            color: Theme.panel
            ink: Theme.ivory
            text: stock.count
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

            Icon {
                objectName: "suitWanted"
                anchors.centerIn: parent
                name: root.facts.suit ? `suit-${root.facts.suit}` : ""
                colour: Theme.suitColour(root.facts.suit ?? "")
            }
        },
        Badge {
            x: discard.x + (discard.width - width) / 2
            y: stock.y + stock.height - 6
            color: root.facts.owed > 0 ? Theme.alert : Theme.panel
            ink: Theme.ivory
            iconName: root.facts.owed > 0 ? "" : "reverse"
            text: root.facts.owed > 0 ? `+${root.facts.owed}` : root.facts.reversed ? qsTr("reversed") : ""
        },
        Column {
            id: shouts

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            visible: root.table.raceCause >= 0 && root.eight === ""
            spacing: 4

            ShoutButtons {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: !root.docked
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
            anchors.centerIn: parent
            visible: root.eight !== ""
            onPicked: suit => {
                const move = `play ${root.eight} ${suit}`;
                root.eight = "";
                root.table.play(move);
            }
            onCancelled: root.eight = ""
        }
    ]

    PileSpot {
        id: stock

        x: root.room.width / 2 - 1.14 * width
        y: (root.pileRoom - height) / 2
        zone: "stock/0"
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
        cardWidth: root.pileCard
        tossed: true
    }
}
