import QtQuick
import Parlor
import Parlor.App

// The time left as a draining bar. For the last ten seconds it is red, ticks and jumps.
Rectangle {
    id: root

    required property int seconds
    required property real share
    readonly property bool urgent: seconds <= 10

    objectName: "clock"
    radius: height / 5
    color: urgent ? Theme.alert : Theme.panel
    border.color: urgent ? Theme.ivory : Theme.brassDark
    border.width: 2
    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("%n second(s) left", "", seconds)
    onSecondsChanged: if (visible && seconds <= 10 && seconds > 0) {
        App.preferences.cue("tick");
        jump.restart();
    }

    Rectangle {
        id: bar

        x: figure.width + Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: (root.width - x - 0.4 * root.height) * root.share
        height: root.height - 24
        radius: 6
        color: root.urgent ? Theme.brassLight : Theme.brass
    }

    Icon {
        anchors.horizontalCenter: bar.right
        anchors.verticalCenter: parent.verticalCenter
        name: "bolt"
        size: root.height - 14
    }

    Label {
        id: figure

        width: 1.35 * root.height
        height: root.height
        text: root.seconds
        color: root.urgent ? Theme.ivory : Theme.brassLight
        font.pixelSize: Math.max(13, 0.66 * root.height)
        wrapMode: Text.NoWrap
        font.bold: true
        horizontalAlignment: Text.AlignHCenter

        Pop {
            id: jump

            target: figure
            from: 1.5
        }
    }
}
