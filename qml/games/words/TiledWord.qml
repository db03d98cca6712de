pragma ComponentBehavior: Bound
import QtQuick
import Parlor

// A word spelled out in tiles, with its first letter in brass.
Row {
    id: root

    property string word
    readonly property int tile: 44

    spacing: 4

    Repeater {
        model: root.word.length

        LetterTile {
            required property int index

            letter: root.word.charAt(index).toUpperCase()
            size: root.tile
            paper: index === 0 ? Theme.brassLight : Theme.ivory
        }
    }
}
