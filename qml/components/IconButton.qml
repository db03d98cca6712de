import QtQuick
import Parlor

// `text` is its accessible name.
Pressable {
    id: root

    property string iconName
    property color colour: Theme.ivory
    property bool filled: false

    background: Item {
        Rectangle {
            anchors.centerIn: parent
            width: 40
            height: 40
            radius: 20
            visible: root.filled || root.down
            color: root.down ? Theme.line : Theme.raised
        }
    }

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            name: root.iconName
            colour: root.colour
        }
    }
}
