import Parlor

// The way back to something unfinished.
DoorCard {
    objectName: "continue-" + gameId
    text: qsTr("Continue %1").arg(name)
}
