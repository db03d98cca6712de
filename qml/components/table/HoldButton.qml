import QtQuick
import Parlor
import Parlor.App

// Fires only after being held, so that a stray tap cannot.
Rectangle {
    id: root

    property string text
    property real progress: 0
    property bool tappedOnly: false

    signal held

    height: 60
    radius: height / 2
    color: Theme.brass
    border.color: Theme.brassDark
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: held()
    onVisibleChanged: tappedOnly = false

    Rectangle {
        x: 4
        y: 4
        width: height + root.progress * (root.width - root.height)
        height: root.height - 8
        radius: height / 2
        color: Theme.ivory

        Icon {
            x: parent.width - (parent.height + width) / 2
            anchors.verticalCenter: parent.verticalCenter
            name: "eye"
            colour: Theme.ink
        }
    }

    Label {
        anchors.fill: parent
        anchors.leftMargin: root.height
        anchors.rightMargin: Theme.margin
        text: root.tappedOnly ? qsTr("Keep your finger down") : root.text
        color: Theme.ink
        font.pixelSize: Theme.scaled(18)
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }

    NumberAnimation {
        target: root
        property: "progress"
        from: 0
        to: 1
        duration: hold.interval
        running: hold.running
        onStopped: root.progress = 0
    }

    Timer {
        id: hold

        interval: Theme.paced(550)
        onTriggered: root.held()
    }

    StrokeArea {
        anchors.fill: parent
        onBegan: hold.restart()
        onStrokeChanged: if (!pressed && hold.running) {
            hold.stop();
            root.tappedOnly = true;
        }
    }
}
