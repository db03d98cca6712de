pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// The words of the running turn, newest first.
Rectangle {
    id: root

    required property SeatInfo player
    required property string list
    readonly property var words: list ? list.split(" ").reverse() : []

    radius: Theme.radius
    color: Qt.alpha(Theme.panel, 0.72)
    onListChanged: pop.restart()

    Emblem {
        id: emblem

        x: 12
        y: 10
        size: 32
        colour: root.player.colour
    }

    NameLabel {
        anchors.left: emblem.right
        anchors.right: total.left
        anchors.margins: Theme.gap
        anchors.verticalCenter: emblem.verticalCenter
        text: root.player.name
        font.bold: true
    }

    Label {
        id: total

        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        anchors.verticalCenter: emblem.verticalCenter
        text: qsTr("%n word(s)", "", root.words.length)
        color: Theme.brassLight
        font.pixelSize: Theme.capped(22)
        font.bold: true

        Pop {
            id: pop

            target: total
            from: 1.4
        }
    }

    Scroller {
        id: page

        anchors.fill: parent
        anchors.topMargin: 52
        visible: height > 20
        widest: root.width
        sidePadding: 12

        Flow {
            width: page.innerWidth
            spacing: 6

            Repeater {
                model: root.words

                Rectangle {
                    id: chip

                    required property int index
                    required property string modelData

                    width: word.width + 24
                    height: word.height + 10
                    radius: 10
                    color: index === 0 ? Theme.playerColour(root.player.colour) : Theme.ivory

                    Label {
                        id: word

                        anchors.centerIn: parent
                        width: Math.min(implicitWidth, page.innerWidth - 24)
                        text: chip.modelData
                        color: Theme.ink
                        font.pixelSize: Theme.scaled(18)
                        font.bold: true
                    }
                }
            }
        }
    }
}
