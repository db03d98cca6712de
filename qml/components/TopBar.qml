import QtQuick
import Parlor

// A screen's title, with a way out on the left and its children as buttons on the right.
Item {
    id: root

    property string title
    property alias exitIcon: exit.iconName
    property alias exitText: exit.text
    default property alias buttons: row.data

    signal exited

    width: parent ? parent.width : 0
    height: 52

    IconButton {
        id: exit

        objectName: iconName
        x: 4
        y: 2
        text: qsTr("Back")
        iconName: "back"
        onClicked: root.exited()
    }

    Label {
        anchors.left: exit.right
        anchors.right: row.left
        height: parent.height
        text: root.title
        font.pixelSize: Theme.headingText
        font.bold: true
        Accessible.role: Accessible.Heading
    }

    Row {
        id: row

        anchors.right: parent.right
        anchors.rightMargin: 4
        y: 2
    }
}
