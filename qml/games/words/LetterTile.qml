import QtQuick
import Parlor

// A letter on an ivory tile.
Rectangle {
    id: root

    property alias letter: label.text
    property real size: 56
    property color paper: Theme.ivory

    width: size
    height: size
    radius: size / 6
    color: Theme.brassDark

    Rectangle {
        width: root.width
        height: root.height - Math.max(3, root.size / 18)
        radius: root.radius
        color: root.paper

        Label {
            id: label

            anchors.centerIn: parent
            color: Theme.ink
            font.pixelSize: Math.max(13, 0.62 * root.size)
            font.bold: true
        }
    }
}
