pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// The seats being set up, and the ways to fill another.
Column {
    id: root

    signal opened(PlayerRow row)

    spacing: Theme.gap

    Panel {
        id: seats

        width: root.width
        sidePadding: Theme.gap
        spacing: 0

        Repeater {
            model: App.setUp.players

            PlayerRow {
                id: row

                width: seats.innerWidth
                onOpened: root.opened(row)
            }
        }
    }

    RosterChips {
        innerWidth: root.width
        overhang: 0
        visible: App.setUp.canInvite && App.setUp.absent.count > 0
        chipName: "invite"
        iconName: "plus"
        deed: qsTr("Add %1")
        onPicked: personId => App.setUp.invite(personId)
    }

    ButtonRow {
        width: root.width
        visible: App.setUp.canAdd

        PillButton {
            objectName: "addPerson"
            text: qsTr("Add person")
            iconName: "person"
            onClicked: App.setUp.addPlayer(true)
        }

        PillButton {
            objectName: "addBot"
            text: qsTr("Add bot")
            iconName: "bot"
            onClicked: App.setUp.addPlayer(false)
        }
    }
}
