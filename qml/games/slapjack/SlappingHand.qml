import QtQuick
import Parlor

// A player's hand, which slams onto this point from their side of the table.
Item {
    id: root

    property int size
    property int colour
    property point direction
    property bool down: false
    property real raised: down ? 0 : 1

    visible: raised < 1
    opacity: Math.min(1, 3 * (1 - raised))
    rotation: Math.atan2(-direction.x, direction.y) * 180 / Math.PI

    Behavior on raised {
        id: swing

        NumberAnimation {
            duration: swing.targetValue > 0 ? Theme.flight : Theme.moving(60)
        }
    }

    Item {
        x: -width / 2
        y: root.size * (root.raised - 0.2)
        width: root.size
        height: root.size
        scale: 1 + root.raised / 2

        Icon {
            x: 3
            y: 5
            name: "hand"
            colour: Theme.ink
            opacity: 0.55
            size: root.size
        }

        Icon {
            name: "hand"
            colour: Theme.playerColour(root.colour)
            size: root.size
        }

        Icon {
            x: root.size * 0.43
            y: root.size * 0.55
            name: `emblem-${root.colour}`
            colour: Theme.ink
            size: root.size * 0.28
        }
    }
}
