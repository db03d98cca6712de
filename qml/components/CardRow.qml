pragma ComponentBehavior: Bound
import QtQuick
import Parlor

// Cards that are only to be looked at. "?" is one that lies face down.
Row {
    id: root

    property var faces: []
    property real cardWidth: 60

    spacing: cardWidth / 8

    Repeater {
        model: root.faces

        CardImage {
            required property string modelData

            width: root.cardWidth
            face: modelData === "?" ? "" : modelData
            Accessible.role: Accessible.Graphic
            Accessible.name: face ? Theme.cardName(face) : qsTr("Face-down card")
        }
    }
}
