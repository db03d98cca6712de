pragma ComponentBehavior: Bound
import QtQuick
import Parlor

// The curtain's cloth, with an opening onto the public table.
Rectangle {
    id: root

    property rect opening
    readonly property int folds: Math.max(1, Math.round(width / 46))

    color: Theme.curtain

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.bleed
        visible: Theme.bleed > 0
        color: Theme.curtainFold
    }

    Repeater {
        model: root.folds

        Rectangle {
            required property int index

            x: Math.floor(index * root.width / root.folds)
            y: -Theme.bleed
            width: Math.ceil(root.width / root.folds)
            height: root.height + 2 * Theme.bleed

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: Theme.curtainFold
                }
                GradientStop {
                    position: 0.55
                    color: Theme.curtain
                }
                GradientStop {
                    position: 1
                    color: Theme.curtainFold
                }
            }
        }
    }

    Rectangle {
        x: root.opening.x - 2
        y: root.opening.y - 4
        width: root.opening.width + 4
        height: root.opening.height + 6
        radius: 20
        color: Qt.darker(Theme.felt, 1.2)
        border.color: Theme.brass
        border.width: 2
    }
}
