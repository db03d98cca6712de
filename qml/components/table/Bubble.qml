import QtQuick
import Parlor
import Parlor.App

// What a seat says aloud. It hangs beside its parent and stays inside `within`.
Glimpse {
    id: root

    required property int seat
    required property Item within
    property bool below: true
    property real shift: 0

    anchors.horizontalCenter: parent.horizontalCenter
    y: below ? parent.height + 4 : -4
    scale: Theme.still ? 1 : 0.6 + 0.4 * opacity
    Accessible.name: label.text

    Connections {
        function onSpoke(seat: int, words: string): void {
            if (seat !== root.seat)
                return;
            label.text = words;
            const middle = root.mapToItem(root.within, 0, 0).x;
            const half = balloon.width / 2 + 4;
            root.shift = Math.max(half, Math.min(root.within.width - half, middle)) - middle;
            root.appear(1600);
        }

        function onStageChanged(): void {
            root.vanish();
        }

        target: App.table
    }

    Rectangle {
        x: -6
        y: root.below ? -4 : -8
        width: 12
        height: 12
        rotation: 45
        color: Theme.ivory
    }

    Rectangle {
        id: balloon

        x: root.shift - width / 2
        y: root.below ? 0 : -height
        width: label.width + 24
        height: label.height + 12
        radius: 14
        color: Theme.ivory

        Label {
            id: label

            anchors.centerIn: parent
            width: Math.min(implicitWidth, 220)
            color: Theme.ink
            font.pixelSize: Theme.capped(16)
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
