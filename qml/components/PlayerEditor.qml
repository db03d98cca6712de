pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// Changes one seat of the set-up as it is touched.
Sheet {
    id: root

    property PlayerRow player: null
    readonly property int seat: player ? player.index : 0
    readonly property bool person: player !== null && player.kind === 0
    readonly property bool guest: player !== null && player.device !== 0
    property bool choosingPin: false

    function edit(row: PlayerRow): void {
        player = row;
        field.text = row.name;
        choosingPin = false;
        open = true;
    }

    function finish(): void {
        field.focus = false;
        open = false;
    }

    title: choosingPin ? qsTr("Choose a PIN") : qsTr("Player")
    onDismissed: choosingPin ? choosingPin = false : finish()
    footer: PillButton {
        objectName: "playerDone"
        text: root.choosingPin ? qsTr("Cancel") : qsTr("Done")
        primary: !root.choosingPin
        onClicked: root.dismissed()
    }

    PinPad {
        width: parent.width
        visible: root.choosingPin
        onEntered: pin => {
            App.setUp.setPin(root.seat, pin);
            root.choosingPin = false;
        }
    }

    Column {
        width: parent.width
        visible: !root.choosingPin
        spacing: 12

        Field {
            id: field

            objectName: "nameField"
            width: parent.width
            leftPadding: 58
            maximumLength: 256
            inputMethodHints: Qt.ImhNoPredictiveText
            Accessible.name: qsTr("Name")
            onActiveFocusChanged: if (activeFocus)
                afterTouch.start()
            onAccepted: root.finish()
            onTextEdited: {
                const kept = App.setUp.cleanName(text);
                if (kept.length < text.trim().replace(/\s+/g, " ").length)
                    text = kept;
                App.setUp.setName(root.seat, text);
            }

            // The touch that gives the focus also places the cursor, so selecting must follow it.
            Timer {
                id: afterTouch

                interval: 1
                onTriggered: field.selectAll()
            }

            Emblem {
                x: 6
                y: 6
                colour: root.player ? root.player.colour : 0
            }
        }

        Segmented {
            objectName: "kind"
            width: parent.width
            visible: !root.guest && !App.setUp.party
            options: App.setUp.kinds
            current: root.player ? root.player.kind : 0
            onChosen: index => {
                App.setUp.setKind(root.seat, index);
                field.text = root.player.name;
            }
        }

        Grid {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: !App.setUp.party
            columns: parent.width >= 7 * Theme.touch ? 7 : 5
            columnSpacing: columns === 5 ? Theme.gap : 0

            Repeater {
                model: Theme.playerColours.length

                Pressable {
                    id: swatch

                    required property int index

                    objectName: "colour" + index
                    text: qsTr("Colour %1").arg(index + 1)
                    onClicked: App.setUp.setColour(root.seat, index)

                    background: Rectangle {
                        radius: height / 2
                        color: "transparent"
                        border.color: Theme.ivory
                        border.width: root.player && root.player.colour === swatch.index ? 3 : 0

                        Emblem {
                            anchors.centerIn: parent
                            size: 38
                            colour: swatch.index
                        }
                    }
                }
            }
        }

        ToggleRow {
            objectName: "usePin"
            width: parent.width
            visible: root.person && !root.guest && App.setUp.hasCurtain
            text: qsTr("PIN")
            help: qsTr("Asked for before your cards are shown")
            on: root.player !== null && root.player.pin !== ""
            onClicked: on ? App.setUp.setPin(root.seat, "") : root.choosingPin = true
        }

        StepperRow {
            readonly property int handicap: root.player ? root.player.handicap : 0

            objectName: "handicap"
            width: parent.width
            visible: App.setUp.hasHandicaps
            title: qsTr("Handicap")
            help: qsTr("Slows this player in races")
            label: handicap > 0 ? qsTr("%1 ms").arg(handicap) : qsTr("None")
            canLower: handicap > 0
            onStepped: direction => App.setUp.setHandicap(root.seat, handicap + 50 * direction)
        }
    }
}
