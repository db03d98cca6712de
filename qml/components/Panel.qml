import QtQuick
import Parlor

// A dark inset on the felt that holds a column of rows.
Rectangle {
    id: root

    default property alias rows: column.data
    property alias spacing: column.spacing
    property int sidePadding: Theme.margin
    readonly property real innerWidth: column.width

    implicitHeight: column.height + 2 * Theme.gap
    radius: Theme.radius
    color: Qt.alpha(Theme.panel, 0.72)
    border.color: Qt.alpha(Theme.ivory, 0.08)

    Column {
        id: column

        x: root.sidePadding
        y: Theme.gap
        width: root.width - 2 * root.sidePadding
        spacing: 4
    }
}
