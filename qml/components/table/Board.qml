import QtQuick
import Parlor.App

// The surface on which spots and cards share their coordinates.
Item {
    // Every Spot on it, which enlists itself.
    property var spots: []
    // Each reading of this copies it whole, so the spots share one.
    readonly property var counts: App.table.counts
}
