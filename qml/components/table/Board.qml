import QtQuick

// The surface on which spots and cards share their coordinates.
Item {
    // Every Spot on it, which enlists itself.
    property var spots: []
}
