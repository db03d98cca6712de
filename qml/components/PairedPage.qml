import QtQuick
import Parlor

// A page of two columns: side by side where there is room, and otherwise one above the other.
Scroller {
    id: root

    default property alias halves: grid.data
    property bool mayPair: true
    readonly property bool paired: mayPair && width > Theme.scaled(720)
    readonly property real halfWidth: paired ? (innerWidth - grid.columnSpacing) / 2 : innerWidth

    widest: paired ? Theme.scaled(960) : Theme.readableWidth

    rows: Grid {
        id: grid

        columns: root.paired ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap
    }
}
