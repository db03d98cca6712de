import QtQuick
import Parlor

// A number or a word called to the whole table. Each new one springs out.
Rectangle {
    id: root

    property alias text: label.text
    property real size: 132

    width: Math.max(height, label.implicitWidth + size / 2.5)
    height: size
    radius: height / 2
    visible: text !== ""
    color: Theme.panel
    border.color: Theme.brass
    border.width: 4
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text
    onTextChanged: spring.restart()

    Pop {
        id: spring

        target: root
        from: 0.6
    }

    Label {
        id: label

        anchors.centerIn: parent
        color: Theme.brassLight
        font.pixelSize: root.size * 0.56
        font.bold: true
    }
}
