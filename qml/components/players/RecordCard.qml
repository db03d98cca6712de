pragma ComponentBehavior: Bound
import QtQuick
import Parlor

// One person's figures for one game, on a sheet of the score pad.
Rectangle {
    id: root

    required property string gameId
    required property string name
    required property real share
    required property var figures
    required property var titles
    required property int withUndo
    // In this game that count is of judging one's own play.
    required property bool judged

    objectName: "record-" + gameId
    height: undone.y + (undone.visible ? undone.height + 6 : 0) + 4
    radius: Theme.radius
    color: Theme.ivory

    GameArt {
        id: art

        x: 10
        y: 10
        width: 66
        gameId: root.gameId
    }

    Column {
        id: head

        x: 88
        y: 12
        width: root.width - x - 14
        spacing: 6

        Label {
            width: parent.width
            text: root.name
            color: Theme.ink
            font.bold: true
            Accessible.role: Accessible.Heading
        }

        Bar {
            width: parent.width
            share: root.share
            color: Qt.alpha(Theme.ink, 0.12)
            fill: Theme.green
        }
    }

    Grid {
        id: cells

        x: 10
        y: Math.max(art.y + art.height, head.y + head.height) + Theme.gap
        width: root.width - 2 * x
        columns: Math.max(1, Math.min(figureList.count, Math.floor(width / Theme.scaled(74))))
        rowSpacing: Theme.gap

        Repeater {
            id: figureList

            model: Array.from(root.figures)

            Statistic {
                required property int index
                required property string modelData

                width: cells.width / cells.columns
                figure: modelData
                title: root.titles[index] ?? ""
                ink: Theme.ink
                quietInk: Theme.inkMuted
            }
        }
    }

    Note {
        id: undone

        x: 14
        y: cells.y + cells.height + 6
        width: root.width - 2 * x
        visible: root.withUndo > 0
        leftPadding: 22
        text: root.judged ? qsTr("Allowed their own words in %n game(s)", "", root.withUndo) : qsTr("Undo was used in %n game(s)", "", root.withUndo)
        color: Theme.inkMuted
        font.pixelSize: Theme.smallText

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "undo"
            colour: Theme.inkMuted
            size: 16
        }
    }
}
