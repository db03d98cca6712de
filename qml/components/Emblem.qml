import QtQuick
import Parlor

// A player's mark: their colour, and the emblem that goes with it.
Rectangle {
    id: root

    property int colour
    property int size: 40

    width: size
    height: size
    radius: size / 2
    color: Theme.playerColour(colour)
    border.color: Qt.darker(color, 1.35)

    Icon {
        anchors.centerIn: parent
        name: `emblem-${root.colour}`
        colour: Theme.ink
        size: 2 * Math.round(root.size * 0.32)
    }
}
