import QtQuick
import Parlor

// A centred column that scrolls when it must.
Flickable {
    id: root

    default property alias rows: column.data
    property alias spacing: column.spacing
    property real widest: Theme.readableWidth
    property int sidePadding: Theme.margin
    property int endPadding: Theme.margin
    property color barColour: Qt.alpha(Theme.ivory, 0.5)
    readonly property real innerWidth: column.width

    function turnPage(direction: int): void {
        contentY = Math.max(0, Math.min(contentHeight - height, contentY + 0.85 * direction * height));
    }

    contentHeight: column.height + endPadding
    clip: true
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.Pane
    Accessible.onScrollUpAction: turnPage(-1)
    Accessible.onScrollDownAction: turnPage(1)

    Column {
        id: column

        x: Math.round((root.width - width) / 2)
        width: Math.min(root.widest, root.width - 2 * root.sidePadding)
        spacing: Theme.gap
    }

    Rectangle {
        x: root.width - 6
        y: root.contentY + root.visibleArea.yPosition * root.height
        width: 3
        height: root.visibleArea.heightRatio * root.height
        radius: 1.5
        visible: root.interactive
        color: root.barColour
    }
}
