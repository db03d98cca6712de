import QtQuick
import QtQuick.Templates as T
import Parlor
import Parlor.App

// Where words are typed. Enter or a space sends one, and the keyboard stays up for the next.
T.TextField {
    id: root

    required property string letter

    signal offered(string word)

    function send(): void {
        const word = displayText.trim().toLowerCase();
        clear();
        offered(word);
    }

    objectName: "wordField"
    leftPadding: 20
    rightPadding: Theme.touch
    color: Theme.ink
    selectionColor: Theme.brassLight
    selectedTextColor: Theme.ink
    font.pixelSize: 22
    font.bold: true
    verticalAlignment: TextInput.AlignVCenter
    maximumLength: 64
    // A keyboard's suggestions would play the game for you.
    inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase | Qt.ImhSensitiveData
    Accessible.name: hint.text
    onVisibleChanged: clear()
    onTextEdited: if (text.endsWith(" "))
        send()
    Keys.onReturnPressed: send()
    Keys.onEnterPressed: send()

    background: Rectangle {
        radius: height / 2
        color: Theme.ivory
        border.color: Theme.brass
        border.width: root.activeFocus ? 3 : 0
    }

    KeyFocus {
        wanted: root.visible && App.table.clockRunning
    }

    Label {
        id: hint

        x: root.leftPadding + 4
        height: root.height
        visible: root.displayText === ""
        text: qsTr("A word with %1…").arg(root.letter)
        color: Theme.inkMuted
    }

    IconButton {
        objectName: "sendWord"
        anchors.right: parent.right
        anchors.rightMargin: 2
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Add the word")
        iconName: "check"
        filled: true
        sound: ""
        onClicked: root.send()
    }
}
