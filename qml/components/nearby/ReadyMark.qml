import QtQuick
import Parlor
import Parlor.App

// How a guest's device stands in the lobby.
Badge {
    required property int device
    readonly property var marks: App.nearby.lobby.marks
    readonly property string mark: App.nearby.active ? marks[String(device)] ?? "" : ""

    height: Theme.tagHeight + 4
    padding: 9
    text: mark === "" ? "" : mark === "ready" ? qsTr("Ready") : mark === "away" ? qsTr("Away") : qsTr("Not ready")
    iconName: mark === "ready" ? "check" : ""
    color: mark === "ready" ? Theme.brassLight : mark === "away" ? Theme.alert : Theme.raised
    ink: mark === "ready" ? Theme.ink : Theme.ivory
}
