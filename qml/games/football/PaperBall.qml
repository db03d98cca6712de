import QtQuick
import Parlor

// The folded ball, about its centre of mass. At an angle of 0 its blunt corner points up.
Item {
    id: root

    property real inch
    property real angle
    property bool lying: true

    Picture {
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: 0.12 * root.inch
        anchors.verticalCenterOffset: 0.12 * root.inch
        anchors.alignWhenCentered: false
        width: paper.width
        height: width
        visible: root.lying
        name: "football-shadow"
        detail: 2
        rotation: root.angle
    }

    Picture {
        id: paper

        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        // The drawing is five inches square.
        width: 5 * root.inch
        height: width
        name: "football-ball"
        detail: root.lying ? 4 : 1
        rotation: root.angle
    }
}
