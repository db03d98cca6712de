import QtQuick
import Parlor
import Parlor.App

// What the table shouts after a shot, in the shooter's colour.
Rectangle {
    id: root

    property real widest

    objectName: "announcement"
    width: Math.min(widest, Math.ceil(measure.advanceWidth) + 40)
    height: 60
    radius: Theme.radius
    visible: false
    rotation: -4
    border.color: Theme.ivory
    border.width: 3
    Accessible.role: Accessible.AlertMessage
    Accessible.name: label.text

    Connections {
        function onSpoke(seat: int, words: string): void {
            label.text = words;
            root.color = Theme.playerColour(App.table.seat(seat).colour);
            root.visible = true;
            pop.restart();
        }

        function onChanged(): void {
            root.visible = root.visible && App.table.busy;
        }

        target: App.table
    }

    Pop {
        id: pop

        target: root
    }

    TextMetrics {
        id: measure

        text: label.text
        font: label.font
    }

    FitLabel {
        id: label

        anchors.fill: parent
        anchors.margins: 6
        color: Theme.ink
        font.pixelSize: 32
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }
}
