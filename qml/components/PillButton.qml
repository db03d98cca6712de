import QtQuick
import QtQuick.Layouts
import Parlor

Pressable {
    id: root

    property bool primary: false
    property string iconName
    readonly property color ink: primary ? Theme.ink : Theme.ivory

    Layout.fillWidth: true
    horizontalPadding: Theme.margin
    implicitWidth: Math.max(Theme.touch, content.lead + label.implicitWidth + 2 * horizontalPadding)

    background: Rectangle {
        radius: root.radius
        border.color: root.primary ? Theme.brassDark : Theme.line
        gradient: Gradient {
            GradientStop {
                position: 0
                color: root.primary ? Theme.brassLight : Theme.raised
            }
            GradientStop {
                position: 1
                color: root.primary ? Theme.brass : Theme.raised
            }
        }
    }

    Item {
        id: content

        readonly property real lead: root.iconName ? icon.width + 6 : 0

        x: root.horizontalPadding
        width: root.availableWidth
        height: root.height

        Icon {
            id: icon

            anchors.right: label.left
            anchors.rightMargin: 6
            anchors.verticalCenter: parent.verticalCenter
            visible: root.iconName !== ""
            name: root.iconName
            colour: root.ink
            size: 20
        }

        Label {
            id: label

            x: Math.round((parent.width + parent.lead - width) / 2)
            width: Math.min(Math.ceil(implicitWidth), Math.ceil(parent.width - parent.lead))
            height: parent.height
            text: root.text
            color: root.ink
            font.bold: true
        }
    }
}
