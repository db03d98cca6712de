import QtQuick
import QtQuick.Templates as T
import Parlor
import Parlor.App

// One line to type in, with a hint while it is empty.
T.TextField {
    id: root

    property string hint

    implicitHeight: Math.max(52, Theme.scaled(30))
    leftPadding: 20
    rightPadding: Theme.margin
    color: Theme.ink
    selectionColor: Theme.brassLight
    selectedTextColor: Theme.ink
    font.pixelSize: Theme.scaled(18)
    font.bold: true
    horizontalAlignment: TextInput.AlignLeft
    verticalAlignment: TextInput.AlignVCenter
    inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
    activeFocusOnTab: true
    Accessible.role: Accessible.EditableText
    Accessible.name: hint
    // A double tap selects a word.
    TapRule.repeats: true

    background: Rectangle {
        radius: height / 2
        color: Theme.ivory
        border.color: Theme.brass
        border.width: root.activeFocus ? 3 : 0
    }

    FitLabel {
        x: root.leftPadding + 4
        width: root.width - x - root.rightPadding
        height: root.height
        visible: root.displayText === ""
        text: root.hint
        color: Theme.inkMuted
    }
}
