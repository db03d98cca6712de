import QtQuick
import Parlor
import Parlor.App

// "Maya 241 ms, Sam 268 ms", for a few seconds after a race.
Glimpse {
    id: root

    property real widest

    objectName: "raceTimes"
    width: Math.min(widest, Math.max(320, measure.advanceWidth + 56))
    height: 48
    Accessible.name: label.text

    Connections {
        function onRaceTimed(times: string): void {
            label.text = times;
            root.appear(3500);
        }

        target: App.table
    }

    TextMetrics {
        id: measure

        text: label.text
        font: label.font
    }

    Rectangle {
        anchors.fill: parent
        radius: height / 2
        color: Theme.ivory
        border.color: Theme.brass
        border.width: 2
    }

    Icon {
        x: 12
        y: 14
        name: "clock"
        colour: Theme.brassDark
        size: 20
    }

    FitLabel {
        id: label

        anchors.fill: parent
        anchors.leftMargin: 38
        anchors.rightMargin: 12
        color: Theme.ink
        font.pixelSize: Theme.tagText
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        lineHeight: 0.9
    }
}
