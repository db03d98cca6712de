pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// Words that the dictionary lacks, for another person to allow with a tap.
Column {
    id: root

    required property int judge
    required property var words

    signal allowed(string word)

    visible: words.length > 0
    spacing: 4

    Label {
        width: root.width
        text: qsTr("%1, is it a real word? Tap to allow it.").arg(App.table.seat(root.judge).name)
        color: Theme.brassLight
        font.pixelSize: Theme.scaled(14)
        wrapMode: Text.Wrap
    }

    ListView {
        width: root.width
        height: Theme.touch
        orientation: ListView.Horizontal
        boundsBehavior: Flickable.StopAtBounds
        spacing: 6
        clip: true
        model: root.words

        delegate: PillButton {
            required property string modelData

            objectName: "allow-" + modelData
            text: modelData
            iconName: "plus"
            sound: ""
            onClicked: root.allowed(modelData)
        }
    }
}
