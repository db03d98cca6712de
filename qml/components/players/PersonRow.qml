import QtQuick
import Parlor

// Someone on the roster.
Pressable {
    id: root

    required property string personId
    required property string name
    required property int colour
    required property int played
    required property int wins
    property bool chosen
    readonly property string note: played === 0 ? qsTr("No games yet") : qsTr("%n game(s)", "", played) + " · " + qsTr("%n win(s)", "", wins)

    objectName: "person-" + name
    height: Math.max(60, words.height + Theme.gap)
    radius: 12
    text: name
    Accessible.description: note

    background: Rectangle {
        radius: root.radius
        color: root.chosen ? Theme.raised : "transparent"
        border.color: root.chosen ? Theme.brass : "transparent"
    }

    Emblem {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        size: 44
        colour: root.colour
    }

    Column {
        id: words

        x: 64
        anchors.verticalCenter: parent.verticalCenter
        width: chevron.x - x

        Label {
            width: parent.width
            text: root.name
            font.bold: true
        }

        Note {
            text: root.note
            font.pixelSize: Theme.smallText
        }
    }

    Icon {
        id: chevron

        x: root.width - width - 4
        anchors.verticalCenter: parent.verticalCenter
        name: "chevron-right"
        colour: Theme.brassLight
    }
}
