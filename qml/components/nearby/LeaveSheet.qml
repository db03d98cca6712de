import QtQuick
import Parlor
import Parlor.App

// The two ways to go from a nearby table.
Sheet {
    id: root

    readonly property bool hosting: App.nearby.hosting

    title: qsTr("Leave the table?")

    PillButton {
        objectName: "stepAway"
        width: parent.width
        text: qsTr("Step away")
        iconName: "pause"
        primary: true
        onClicked: App.goHome()
    }

    Note {
        bottomPadding: Theme.gap
        text: root.hosting ? qsTr("The table is saved. Your guests wait until you open it again.") : qsTr("Your place is kept, and you can come back to it.")
        horizontalAlignment: Text.AlignHCenter
    }

    PillButton {
        objectName: "leaveForGood"
        width: parent.width
        text: root.hosting ? qsTr("Close the table") : qsTr("Leave for good")
        iconName: "close"
        onClicked: App.nearby.leave()
    }

    Note {
        text: root.hosting ? qsTr("This ends it for everyone, with any game on it.") : qsTr("A bot finishes any game that you are in.")
        horizontalAlignment: Text.AlignHCenter
    }
}
