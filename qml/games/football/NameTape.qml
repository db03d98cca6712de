import QtQuick
import Parlor
import Parlor.App

// A strip of tape that says whose end of the table this is.
Rectangle {
    id: root

    required property int seat
    property real widest

    width: Math.min(widest, Math.ceil(name.implicitWidth) + 24)
    height: 20
    radius: 2
    color: Theme.playerColour(App.table.seat(seat).colour)
    border.color: Qt.darker(color, 1.35)

    Label {
        id: name

        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        text: App.table.seat(root.seat).name
        color: Theme.ink
        font.pixelSize: Theme.smallText
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }
}
