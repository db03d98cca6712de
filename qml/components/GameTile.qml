import QtQuick
import Parlor

Pressable {
    id: root

    required property string gameId
    required property string name
    required property string tagline
    required property string players
    readonly property bool roomy: width > 260

    objectName: "tile-" + gameId
    height: art.height + (roomy ? 60 : 44)
    radius: width * 0.08
    text: name
    Accessible.description: qsTr("%1 players. %2").arg(players).arg(tagline)

    background: Item {
        Rectangle {
            anchors.fill: parent
            anchors.topMargin: 4
            anchors.bottomMargin: -4
            radius: root.radius
            color: Theme.shade
        }

        Rectangle {
            anchors.fill: parent
            anchors.topMargin: root.radius
            radius: Math.min(root.radius, 18)
            color: Theme.ivory
        }
    }

    Item {
        anchors.fill: parent

        GameArt {
            id: art

            width: parent.width
            gameId: root.gameId
        }

        Badge {
            anchors.right: art.right
            anchors.bottom: art.bottom
            anchors.margins: 6
            height: 22
            color: Theme.scrim
            border.width: 0
            ink: Theme.ivory
            iconName: "people"
            text: " " + root.players
        }

        Label {
            id: title

            x: 10
            y: art.height + (root.roomy ? 6 : 0)
            width: parent.width - 2 * x
            height: root.roomy ? 26 : 44
            text: root.name
            color: Theme.ink
            font.pixelSize: root.roomy ? Theme.headingText : Theme.bodyText
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            anchors.top: title.bottom
            width: parent.width
            visible: root.roomy
            text: root.tagline
            color: Theme.inkMuted
            font.pixelSize: Theme.scaled(14)
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
