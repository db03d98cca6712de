pragma ComponentBehavior: Bound
import QtQuick
import Parlor

// The rank that is due, with the ones that follow it trailing off.
Row {
    id: root

    required property string rank
    property real widest
    readonly property string order: "A23456789TJQK"

    height: 44
    spacing: 4

    Repeater {
        model: Math.max(1, Math.min(6, Math.floor((root.widest - 52) / 30)))

        Rectangle {
            id: chip

            required property int index

            anchors.verticalCenter: parent.verticalCenter
            width: index === 0 ? 42 : 26
            height: width
            radius: width / 2
            opacity: 1 - index * 0.12
            color: index === 0 ? Theme.brassLight : Theme.shade

            Label {
                anchors.centerIn: parent
                text: Theme.rankLabel(root.order[(root.order.indexOf(root.rank) + chip.index) % 13])
                color: chip.index === 0 ? Theme.ink : Theme.ivory
                font.pixelSize: chip.index === 0 ? 24 : Theme.smallText
                font.bold: true
            }
        }
    }
}
