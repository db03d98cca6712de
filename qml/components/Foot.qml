import QtQuick
import QtQuick.Layouts
import Parlor

// The bar at the bottom of a screen: its main buttons, under a line that says what they wait for.
Rectangle {
    id: root

    property alias text: line.text
    default property alias buttons: row.data

    anchors.bottom: parent.bottom
    width: parent.width
    height: actions.height + 20
    color: Theme.panel

    Column {
        id: actions

        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, 420)
        spacing: Theme.gap

        Label {
            id: line

            objectName: "problem"
            width: parent.width
            visible: text !== ""
            color: Theme.brassLight
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
        }

        RowLayout {
            id: row

            width: parent.width
            spacing: Theme.gap
        }
    }
}
