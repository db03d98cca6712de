pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// For the host during a game: who asks to join, and who is away.
Sheet {
    title: qsTr("Guests")
    footer: PillButton {
        objectName: "endGame"
        text: sure.running ? qsTr("End it for everyone?") : qsTr("End this game")
        primary: sure.running
        onClicked: sure.running ? App.nearby.returnToLobby() : sure.start()

        Timer {
            id: sure

            interval: 3000
        }
    }

    Knocks {
        width: parent.width
    }

    Repeater {
        model: App.nearby.lobby.guests

        GuestRow {
            width: parent ? parent.width : 0
        }
    }

    Note {
        text: qsTr("Someone who is away comes back by themselves. You can wait, or let a bot play until then.")
    }
}
