pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Parlor

// A shield in seven plates, one lit for each card of the hand's longest suit.
Item {
    id: root

    required property var faces
    property string caption
    readonly property string suit: Array.from("CDSH").reduce((best, next) => lengthOf(next) > lengthOf(best) ? next : best)
    readonly property int plates: lengthOf(suit)

    function lengthOf(wanted: string): int {
        return faces.filter(face => face[1] === wanted).length;
    }

    objectName: "meter"
    height: width
    Accessible.role: Accessible.ProgressBar
    Accessible.name: plates > 0 ? qsTr("%n of 7 card(s) in your longest suit", "", plates) : caption
    Accessible.description: plates > 0 ? caption : ""

    Repeater {
        model: 7

        Shape {
            id: plate

            required property int index

            anchors.fill: parent
            layer.enabled: true
            layer.samples: 4

            ShapePath {
                fillColor: "transparent"
                strokeColor: plate.index < root.plates ? Theme.brassLight : Qt.alpha(Theme.feltEdge, 0.55)
                strokeWidth: root.width / 11
                capStyle: ShapePath.RoundCap

                Behavior on strokeColor {
                    ColorAnimation {
                        duration: Theme.flight
                    }
                }

                PathAngleArc {
                    centerX: root.width / 2
                    centerY: root.height / 2
                    radiusX: root.width * 0.44
                    radiusY: radiusX
                    startAngle: 148 + 37.7 * plate.index
                    sweepAngle: 18
                }
            }
        }
    }

    Icon {
        anchors.centerIn: parent
        name: "shield"
        colour: Theme.brass
        opacity: root.plates > 0 ? 1 : 0.3
        size: Math.max(8, root.width * 0.7)
    }

    Rectangle {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -root.width / 50
        width: root.width * 0.36
        height: width
        radius: width / 2
        visible: root.plates > 0
        color: Theme.ivory

        Icon {
            anchors.centerIn: parent
            name: `suit-${root.suit}`
            colour: Theme.suitColour(root.suit)
            size: Math.max(8, parent.width * 0.7)
        }
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height * 0.86
        text: root.caption
        color: Theme.muted
        font.pixelSize: Theme.tagText
    }
}
