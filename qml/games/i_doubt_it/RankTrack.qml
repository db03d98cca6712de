pragma ComponentBehavior: Bound
import QtQuick
import Parlor

// The rank that is due, and the ones that follow it.
Row {
    id: root

    required property string rank
    property real widest
    readonly property string order: Theme.ranksFromAce

    height: 44
    spacing: 4
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("The rank that is due: %1").arg(Theme.rankLabel(rank))

    Repeater {
        model: Math.max(1, Math.min(6, Math.floor((root.widest - 52) / 30)))

        Rectangle {
            id: chip

            required property int index

            anchors.verticalCenter: parent.verticalCenter
            width: index === 0 ? 42 : 26
            height: width
            radius: width / 2
            color: index === 0 ? Theme.brassLight : Theme.shade

            Label {
                anchors.centerIn: parent
                text: Theme.rankLabel(root.order[(root.order.indexOf(root.rank) + chip.index) % 13])
                color: chip.index === 0 ? Theme.ink : Theme.ivory
                font.pixelSize: chip.index === 0 ? 24 : Theme.tagText
                font.bold: true
            }
        }
    }
}
