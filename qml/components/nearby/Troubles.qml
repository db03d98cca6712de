pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// What this device lacks for finding or reaching others.
Column {
    id: root

    objectName: "troubles"
    visible: lines.count > 0
    spacing: 4

    Repeater {
        id: lines

        model: App.nearby.troubles

        Note {
            required property string modelData

            width: root.width
            leftPadding: 26
            text: modelData
            color: Theme.brassLight

            Icon {
                y: 1
                name: "warning"
                colour: Theme.brassLight
                size: 18
            }
        }
    }
}
