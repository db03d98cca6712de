import QtQuick
import Parlor
import Parlor.App

// The one line that says what to do, or for a moment why a move was refused.
Item {
    id: root

    property string text: App.table.prompt
    property color backing: Theme.shade
    property string refusal
    property bool urgent: App.table.seat(App.table.viewer).awaited

    objectName: "prompt"
    height: 36
    Accessible.role: Accessible.StaticText
    Accessible.name: label.text
    onTextChanged: refusal = ""

    Connections {
        function onRefused(reason: string): void {
            root.refusal = reason;
            shake.restart();
        }

        // A refusal can tell of the viewer's cards.
        function onStageChanged(): void {
            root.refusal = "";
        }

        target: App.table
    }

    SequentialAnimation {
        id: shake

        onFinished: root.refusal = ""

        NumberAnimation {
            target: pill
            property: "anchors.horizontalCenterOffset"
            from: 14
            to: 0
            duration: Theme.moving(500)
            easing.type: Easing.OutElastic
        }

        PauseAnimation {
            duration: 2200
        }
    }

    Rectangle {
        id: pill

        anchors.centerIn: parent
        width: Math.min(root.width - Theme.margin, measure.advanceWidth + 32)
        height: root.height - 2
        radius: height / 2
        color: root.refusal ? Theme.alert : root.backing
        border.color: root.urgent && !root.refusal ? Theme.brass : "transparent"

        TextMetrics {
            id: measure

            text: label.text
            font.pixelSize: Theme.bodyText
            font.bold: true
        }

        Label {
            id: label

            anchors.fill: parent
            anchors.leftMargin: 12
            anchors.rightMargin: 12
            text: root.refusal || root.text
            color: root.urgent && !root.refusal ? Theme.brassLight : Theme.ivory
            font.pixelSize: measure.advanceWidth > root.width - 44 ? Theme.smallText : Theme.bodyText
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 2
            lineHeight: 0.9
            elide: Text.ElideNone
        }
    }
}
