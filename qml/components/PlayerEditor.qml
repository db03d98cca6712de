import QtQuick
import Parlor
import Parlor.App

// Changes one seat of the set-up as it is touched.
PlayerSheet {
    id: root

    property PlayerRow player: null
    property string nameBefore
    readonly property int seat: player ? player.index : 0
    readonly property bool person: player !== null && player.kind === 0
    readonly property bool guest: player !== null && player.device !== 0

    function edit(row: PlayerRow): void {
        player = row;
        nameBefore = row.name;
        App.setUp.beginEdit();
        show(row.name);
    }

    heading: qsTr("Player")
    colour: player ? player.colour : 0
    pin: player ? player.pin : ""
    pinWasReset: player !== null && player.pinWasReset
    problem: open && player ? App.setUp.nameProblem(seat, typed) : ""
    handicap: player ? player.handicap : 0
    offersColour: !App.setUp.party
    offersPin: person && !guest && App.setUp.hasCurtain
    offersHandicap: App.setUp.hasHandicaps
    onNameEdited: App.setUp.setName(seat, typed)
    onColourPicked: colour => App.setUp.setColour(seat, colour)
    onPinChosen: pin => App.setUp.setPin(seat, pin)
    onPinForgotten: App.setUp.forgetPin(seat)
    onHandicapChosen: milliseconds => App.setUp.setHandicap(seat, milliseconds)
    // Or the seat would keep a name that was only half typed.
    onAbandoned: if (App.setUp.nameProblem(seat, typed) !== "")
        App.setUp.setName(seat, nameBefore)
    belowName: [
        RosterChips {
            innerWidth: parent.width
            overhang: 0
            visible: root.visible && !root.guest && App.setUp.absent.count > 0
            chipName: "seat"
            deed: qsTr("Give this seat to %1")
            onPicked: personId => {
                root.hide();
                App.setUp.seatKnown(root.seat, personId);
            }
        },
        KindPicker {
            width: parent.width
            visible: !root.guest && !App.setUp.party
            current: root.player ? root.player.kind : 0
            onChosen: index => {
                App.setUp.setKind(root.seat, index);
                root.typed = root.player.name;
            }
        }
    ]
}
