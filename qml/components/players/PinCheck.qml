import QtQuick
import Parlor

// Asks for a player's PIN, and offers a way round it that cannot be taken by accident.
Column {
    id: root

    property string owner
    // False where the sheet has its own way back.
    property bool offersKeep: true
    property bool wrong: false
    property bool confirming: false
    readonly property string title: confirming ? qsTr("Remove the PIN?") : wrong ? qsTr("Wrong PIN. Try again") : qsTr("Enter your PIN")
    readonly property bool live: visible && enabled

    signal entered(string pin)
    signal forgotten

    spacing: Theme.gap
    onLiveChanged: if (live)
        wrong = confirming = false

    PinPad {
        width: root.width
        visible: !root.confirming
        onEntered: pin => root.entered(pin)
    }

    Pressable {
        id: forgot

        objectName: "forgotPin"
        width: root.width
        visible: !root.confirming
        radius: Theme.gap
        implicitHeight: Math.max(Theme.touch, offer.height)
        text: qsTr("Forgot your PIN?")
        onClicked: root.confirming = true

        Label {
            id: offer

            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            text: forgot.text
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Label {
        width: root.width
        visible: root.confirming
        bottomPadding: Theme.gap
        text: qsTr("Anyone will be able to see the cards of %1. The curtain will say that the PIN was removed, until the end of their next game.").arg(root.owner)
    }

    ButtonRow {
        width: root.width
        visible: root.confirming

        PillButton {
            objectName: "removePin"
            text: qsTr("Remove")
            onClicked: root.forgotten()
        }

        PillButton {
            objectName: "keepPin"
            visible: root.offersKeep
            text: qsTr("Keep it")
            primary: true
            onClicked: root.confirming = false
        }
    }
}
