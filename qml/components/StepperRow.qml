import QtQuick
import Parlor

// Its buttons are named after it: "targetLess", "targetMore".
Item {
    id: root

    property alias title: words.title
    property alias help: words.help
    property alias label: value.text
    property alias canLower: less.enabled
    property alias canRaise: more.enabled

    signal stepped(int direction)

    implicitHeight: Math.max(Theme.touch, words.height + 12)

    SettingText {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        width: controls.x
    }

    Row {
        id: controls

        anchors.right: parent.right
        anchors.rightMargin: -4
        anchors.verticalCenter: parent.verticalCenter

        IconButton {
            id: less

            objectName: root.objectName + "Less"
            text: qsTr("Lower %1").arg(root.title)
            iconName: "minus"
            filled: true
            autoRepeat: true
            onClicked: root.stepped(-1)
        }

        Label {
            id: value

            width: Math.max(implicitWidth, 40)
            height: Theme.touch
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
        }

        IconButton {
            id: more

            objectName: root.objectName + "More"
            text: qsTr("Raise %1").arg(root.title)
            iconName: "plus"
            filled: true
            autoRepeat: true
            onClicked: root.stepped(1)
        }
    }
}
