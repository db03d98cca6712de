import QtQuick
import Parlor

Pressable {
    id: root

    required property string gameId
    required property string name
    required property string players

    objectName: "continue-" + gameId
    height: 68
    radius: Theme.radius
    text: qsTr("Continue %1").arg(name)

    background: Rectangle {
        radius: root.radius
        color: Theme.panel
        border.color: Theme.brass
    }

    Item {
        anchors.fill: parent

        GameArt {
            id: art

            x: 10
            anchors.verticalCenter: parent.verticalCenter
            width: 72
            gameId: root.gameId
        }

        Column {
            anchors.left: art.right
            anchors.right: go.left
            anchors.margins: 10
            anchors.verticalCenter: parent.verticalCenter

            Label {
                width: parent.width
                text: root.name
                font.bold: true
            }

            Label {
                width: parent.width
                text: root.players
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }

        Rectangle {
            id: go

            anchors.right: parent.right
            anchors.rightMargin: 12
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
}
