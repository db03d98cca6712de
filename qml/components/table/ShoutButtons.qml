pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// A button for each person who may make a move aloud, such as a catch. It counts on touch down.
Grid {
    id: root

    required property string verb
    property string text
    property real widest: 300
    readonly property var seats: [...Array(App.table.playerCount).keys()].filter(seat => moveOf(seat) !== "")
    readonly property bool labelled: seats.length <= 2 * Math.floor(widest / 130)

    function moveOf(seat: int): string {
        return Array.from(App.table.seat(seat).legal).find(move => move.split(" ")[0] === verb) ?? "";
    }

    columns: Math.max(1, Math.floor((widest + spacing) / ((labelled ? 124 : Theme.touch) + spacing)))
    spacing: 4

    Repeater {
        model: App.table.playerCount

        Rectangle {
            id: button

            required property int index

            objectName: root.verb + index
            width: root.labelled ? 124 : Theme.touch
            height: Theme.touch
            visible: root.seats.includes(index)
            radius: height / 2
            color: Theme.alert
            border.color: Theme.ivory
            border.width: 2
            scale: touch.pressed ? 0.95 : 1
            Accessible.role: Accessible.Button
            Accessible.name: `${App.table.seat(index).name}: ${root.text}`
            Accessible.onPressAction: touch.began(Qt.point(0, 0))

            Emblem {
                x: 6
                y: 6
                size: 36
                colour: App.table.seat(button.index).colour
            }

            Label {
                anchors.fill: parent
                anchors.leftMargin: 42
                anchors.rightMargin: Theme.gap
                visible: root.labelled
                text: root.text
                font.bold: true
                horizontalAlignment: Text.AlignHCenter
            }

            StrokeArea {
                id: touch

                anchors.fill: parent
                onBegan: App.table.playAs(button.index, root.moveOf(button.index))
            }
        }
    }
}
