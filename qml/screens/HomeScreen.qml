pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

BaseScreen {
    id: root

    objectName: "home"

    Scroller {
        id: page

        anchors.fill: parent
        widest: 1000

        Item {
            width: page.innerWidth
            height: 68

            Image {
                id: logo

                y: 16
                width: 48
                height: 48
                source: "image://art/logo"
                sourceSize.width: width
            }

            Label {
                anchors.left: logo.right
                anchors.leftMargin: 12
                anchors.verticalCenter: logo.verticalCenter
                text: qsTr("Parlor")
                font.pixelSize: 32
                font.bold: true
            }

            IconButton {
                objectName: "settings"
                anchors.right: parent.right
                anchors.rightMargin: -Theme.gap
                anchors.verticalCenter: logo.verticalCenter
                text: qsTr("Settings")
                iconName: "settings"
                onClicked: App.page = App.SettingsPage
            }
        }

        Heading {
            visible: saves.visible || App.nearby.keptTable !== "" || App.nearby.keptSeat !== ""
            text: qsTr("Continue")
        }

        ListView {
            id: saves

            x: -Theme.margin
            width: page.innerWidth + 2 * Theme.margin
            height: 68
            leftMargin: Theme.margin
            rightMargin: Theme.margin
            visible: App.shelf.inProgress.count > 0
            orientation: ListView.Horizontal
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            spacing: Theme.gap
            model: App.shelf.inProgress

            delegate: ContinueCard {
                // A second game peeks in from the edge.
                width: Math.min(380, page.innerWidth - (saves.count > 1 ? 36 : 0))
                onClicked: App.resume(gameId)
            }
        }

        DoorCard {
            objectName: "reopenTable"
            width: page.innerWidth
            visible: App.nearby.keptTable !== ""
            iconName: "play"
            text: App.nearby.keptTable
            note: qsTr("Open it again for your guests")
            onClicked: App.nearby.host()
        }

        DoorCard {
            objectName: "returnToSeat"
            width: page.innerWidth
            visible: App.nearby.keptSeat !== ""
            iconName: "play"
            text: App.nearby.keptSeat
            note: qsTr("Go back to your place")
            onClicked: App.nearby.returnToSeat()
        }

        DoorCard {
            objectName: "playNearby"
            width: page.innerWidth
            text: qsTr("Play nearby")
            note: qsTr("Everyone on their own phone")
            onClicked: App.nearby.find()
        }

        Heading {
            text: qsTr("How many are playing?")
        }

        ListView {
            x: -Theme.margin
            width: page.innerWidth + 2 * Theme.margin
            height: Theme.touch
            leftMargin: Theme.margin
            rightMargin: Theme.margin
            orientation: ListView.Horizontal
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            spacing: 6
            model: App.shelf.largestTable

            delegate: PillButton {
                required property int index
                readonly property int headCount: index === 0 ? 0 : index + 1

                objectName: "headCount" + headCount
                horizontalPadding: index === 0 ? Theme.margin : 4
                text: index === 0 ? qsTr("Any") : headCount
                primary: App.shelf.headCount === headCount
                onClicked: App.shelf.headCount = headCount
            }
        }

        Grid {
            id: shelf

            // A short shelf gets large tiles.
            readonly property int tile: App.shelf.games.count <= 3 && root.height > 500 ? 300 : page.innerWidth > 600 ? 180 : 150

            topPadding: Theme.gap
            columns: Math.max(1, Math.floor((page.innerWidth + spacing) / (tile + spacing)))
            spacing: 14

            Repeater {
                model: App.shelf.games

                GameTile {
                    width: Math.floor((page.innerWidth + shelf.spacing) / shelf.columns - shelf.spacing)
                    onClicked: App.choose(gameId)
                }
            }
        }
    }
}
