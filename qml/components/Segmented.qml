pragma ComponentBehavior: Bound
import QtQuick
import Parlor

// One choice among a few. Its buttons are named after it: "moon0", "moon1".
Rectangle {
    id: root

    property var options: []
    property int current: -1

    signal chosen(int index)

    implicitHeight: Theme.touch
    radius: height / 2
    color: Theme.shade
    border.color: Theme.line

    Repeater {
        model: root.options

        Pressable {
            id: option

            required property int index
            required property string modelData
            readonly property bool on: index === root.current

            objectName: root.objectName + index
            x: index * width
            width: root.width / root.options.length
            text: modelData
            Accessible.role: Accessible.RadioButton
            Accessible.checked: on
            onClicked: root.chosen(index)

            background: Item {
                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 4
                    visible: option.on
                    radius: height / 2
                    color: Theme.ivory
                }
            }

            contentItem: Label {
                text: option.text
                color: option.on ? Theme.ink : Theme.ivory
                font.pixelSize: Theme.scaled(14)
                font.bold: option.on
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
