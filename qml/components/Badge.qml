import QtQuick
import Parlor

// A small number, with or without an icon.
Rectangle {
    id: root

    property alias text: label.text
    property string iconName
    property color ink: Theme.ink
    property color iconColour: ink

    width: Math.max(height, row.width + 10)
    height: 20
    radius: 10
    visible: text !== ""
    color: Theme.ivory
    border.color: Qt.darker(color, 1.4)

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 1

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.iconName !== ""
            name: root.iconName
            colour: root.iconColour
            size: 12
        }

        Label {
            id: label

            color: root.ink
            font.pixelSize: Theme.smallText
            font.bold: true
        }
    }
}
