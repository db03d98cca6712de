import QtQuick

// Fills its parent at any quarter turn.
Item {
    readonly property bool across: rotation % 180 !== 0

    anchors.centerIn: parent
    width: across ? parent.height : parent.width
    height: across ? parent.width : parent.height
}
