import QtQuick
import Parlor

// A wide button that leads to a table: a game's picture or else an icon, a name and notes.
Pressable {
    id: root

    property string gameId
    property string iconName
    property string name
    property string note
    property string players

    height: Math.max(68, words.height + 2 * Theme.gap)
    radius: Theme.radius
    text: name
    Accessible.description: note || players

    background: Rectangle {
        radius: root.radius
        color: Theme.panel
        border.color: Theme.brass
    }

    GameArt {
        x: 10
        anchors.verticalCenter: parent.verticalCenter
        width: 72
        visible: !Theme.largeText
        gameId: root.gameId
    }

    Icon {
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        visible: root.gameId === "" && !Theme.largeText
        name: root.iconName
        colour: Theme.brassLight
        size: 36
    }

    Column {
        id: words

        x: Theme.largeText ? 14 : root.gameId ? 92 : 62
        anchors.verticalCenter: parent.verticalCenter
        width: go.x - x - Theme.gap

        Label {
            width: parent.width
            text: root.name
            font.bold: true
        }

        Note {
            visible: root.note !== ""
            text: root.note
            font.pixelSize: Theme.smallText
        }

        NameLabel {
            width: parent.width
            rightPadding: Theme.gap
            visible: root.players !== ""
            text: root.players
            color: Theme.muted
            font.pixelSize: Theme.smallText
        }
    }

    Rectangle {
        id: go

        x: root.width - width - 12
        anchors.verticalCenter: parent.verticalCenter
        width: 40
        height: 40
        radius: 20
        color: Theme.brass

        Icon {
            anchors.centerIn: parent
            name: "play"
            colour: Theme.ink
        }
    }
}
