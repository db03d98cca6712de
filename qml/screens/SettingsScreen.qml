import QtQuick
import Parlor
import Parlor.App

BaseScreen {
    id: root

    objectName: "settingsPage"
    onBack: credits.open ? credits.dismissed() : App.page = App.NoPage

    TopBar {
        id: bar

        title: qsTr("Settings")
        onExited: root.back()
    }

    Scroller {
        id: page

        anchors.top: bar.bottom
        anchors.bottom: parent.bottom
        width: parent.width

        Heading {
            text: qsTr("Feel")
        }

        Panel {
            width: page.innerWidth

            ToggleRow {
                objectName: "sound"
                width: parent.width
                text: qsTr("Sound")
                help: qsTr("Cards, turns and cheers")
                on: App.preferences.sound
                onClicked: App.preferences.sound = !on
            }

            ToggleRow {
                objectName: "haptics"
                width: parent.width
                text: qsTr("Haptics")
                help: qsTr("A small tap, on devices that can give one")
                on: App.preferences.haptics
                onClicked: App.preferences.haptics = !on
            }
        }

        Heading {
            text: qsTr("Cards")
        }

        Panel {
            width: page.innerWidth

            ToggleRow {
                objectName: "fourColours"
                width: parent.width
                text: qsTr("Four-colour deck")
                help: qsTr("Blue diamonds and green clubs")
                on: App.preferences.fourColours
                onClicked: App.preferences.fourColours = !on
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                padding: Theme.gap
                spacing: 6

                Repeater {
                    model: ["AC", "KD", "QS", "JH"]

                    CardImage {
                        required property string modelData

                        face: modelData
                    }
                }
            }
        }

        Heading {
            text: qsTr("About")
        }

        PillButton {
            objectName: "showCredits"
            width: page.innerWidth
            text: qsTr("Credits and notices")
            iconName: "rules"
            onClicked: credits.open = true
        }

        Label {
            width: page.innerWidth
            topPadding: Theme.margin
            text: qsTr("Parlor %1\nNo account, no adverts, no internet").arg(Application.version)
            color: Theme.muted
            font.pixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
        }
    }

    CreditsSheet {
        id: credits
    }
}
