import QtQuick
import Parlor
import Parlor.App

// "Maya 241 ms, Sam 268 ms", for a few seconds after a race.
Rectangle {
    property real widest

    objectName: "raceTimes"
    width: Math.min(widest, Math.max(320, measure.advanceWidth + 56))
    height: 48
    radius: height / 2
    opacity: linger.running ? 1 : 0
    visible: opacity > 0
    color: Theme.ivory
    border.color: Theme.brass
    border.width: 2
    Accessible.role: Accessible.AlertMessage
    Accessible.name: label.text

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.quick
        }
    }

    Connections {
        function onRaceTimed(times: string): void {
            label.text = times;
            linger.restart();
        }

        target: App.table
    }

    Timer {
        id: linger

        interval: Theme.paced(3500)
    }

    TextMetrics {
        id: measure

        text: label.text
        font: label.font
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
