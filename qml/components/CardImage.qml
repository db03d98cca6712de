import QtQuick
import Parlor

// A card with its shadow: its back if it has no face.
Item {
    id: root

    property string face
    // The width at which it will come to rest, so that it is painted once and not on every frame.
    property real restingWidth: width
    property bool shadowed: true

    width: 60
    height: width * Theme.cardRatio

    Image {
        anchors.fill: parent
        anchors.margins: -0.12 * root.width
        anchors.topMargin: -0.09 * root.width
        anchors.bottomMargin: -0.15 * root.width
        visible: root.shadowed
        source: "image://art/shadow"
    }

    Image {
        readonly property string paper: Theme.hex(Theme.ivory)

        anchors.fill: parent
        source: root.face ? `image://art/card/${root.face}/${Theme.hex(Theme.suitColour(root.face[1]))}/${paper}` : `image://art/back/${Theme.hex(Theme.cardBack)}/${paper}`
        sourceSize.width: 5 * Math.ceil(Math.max(root.restingWidth, 30) / 5)
        antialiasing: true
    }
}
