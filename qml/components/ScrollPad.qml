pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// Four arrows that scroll whatever is on the screen, along its bottom or down its right.
Item {
    id: root

    readonly property bool upright: height > width

    objectName: "scrollPad"

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.bleed - 1
        anchors.leftMargin: root.upright ? 0 : anchors.margins
        anchors.topMargin: root.upright ? anchors.margins : 0
        color: Theme.panel
        border.color: Theme.brassDark

        // A sheet's scrim reaches under here.
        MouseArea {
            anchors.fill: parent
        }
    }

    Grid {
        anchors.centerIn: parent
        columns: root.upright ? 1 : 4
        spacing: 24

        Arrow {
            objectName: "scrollLeft"
            text: qsTr("Scroll left")
            across: -1
        }

        Arrow {
            objectName: "scrollUp"
            text: qsTr("Scroll up")
            downward: -1
        }

        Arrow {
            objectName: "scrollDown"
            text: qsTr("Scroll down")
            downward: 1
        }

        Arrow {
            objectName: "scrollRight"
            text: qsTr("Scroll right")
            across: 1
        }
    }

    component Arrow: IconButton {
        property int across
        property int downward

        rotation: Math.atan2(downward, across) * 180 / Math.PI
        iconName: "chevron-right"
        filled: true
        TapRule.repeats: true
        onClicked: App.handset.turnPage(across, downward)
    }
}
