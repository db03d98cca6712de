import QtQuick
import Parlor
import Parlor.App

// One person's button for a move made aloud. It counts on touch down.
Rectangle {
    id: root

    required property int seat
    required property string verb
    property string text
    property bool showsEmblem: true
    readonly property SeatInfo info: App.table.seat(seat)
    readonly property string move: Array.from(info.legal).find(legal => legal.split(" ")[0] === verb) ?? verb

    objectName: verb + seat
    height: Theme.touch
    radius: height / 2
    color: Theme.alert
    border.color: showsEmblem ? Theme.ivory : Theme.playerColour(info.colour)
    border.width: showsEmblem ? 2 : 4
    scale: touch.pressed ? 0.95 : 1
    Accessible.role: Accessible.Button
    Accessible.name: `${info.name}: ${text}`
    Accessible.onPressAction: App.table.playAs(seat, move)

    Emblem {
        x: 6
        y: 6
        visible: root.showsEmblem
        size: 36
        colour: root.info.colour
    }

    Label {
        anchors.fill: parent
        anchors.leftMargin: root.showsEmblem ? 42 : 2
        anchors.rightMargin: root.showsEmblem ? Theme.gap : 2
        visible: root.width > Theme.touch
        text: root.text
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }

    StrokeArea {
        id: touch

        anchors.fill: parent
        onBegan: App.table.playAs(root.seat, root.move)
    }
}
