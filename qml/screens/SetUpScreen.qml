pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor
import Parlor.App

BaseScreen {
    id: root

    readonly property SetUp setUp: App.setUp
    readonly property bool twoColumns: width > 720 && setUp.rules.count > 0

    objectName: "setUp"
    onBack: editor.open ? editor.dismissed() : replace.open ? replace.dismissed() : App.goHome()

    TopBar {
        id: bar

        title: root.setUp.gameName
        onExited: App.goHome()
    }

    Scroller {
        id: page

        anchors.top: bar.bottom
        anchors.bottom: foot.top
        width: parent.width
        widest: root.twoColumns ? 900 : Theme.readableWidth

        Grid {
            id: columns

            readonly property real column: root.twoColumns ? (page.innerWidth - columnSpacing) / 2 : page.innerWidth

            columns: root.twoColumns ? 2 : 1
            columnSpacing: Theme.margin
            rowSpacing: Theme.gap

            Column {
                spacing: Theme.gap

                Pressable {
                    objectName: "howToPlay"
                    width: columns.column
                    height: 72
                    radius: Theme.gap
                    text: qsTr("How to play")
                    onClicked: App.page = App.RulesPage

                    contentItem: RowLayout {
                        spacing: 12

                        GameArt {
                            Layout.preferredWidth: 108
                            Layout.preferredHeight: 72
                            gameId: root.setUp.gameId
                        }

                        Column {
                            Layout.fillWidth: true

                            Label {
                                width: parent.width
                                text: root.setUp.tagline
                                wrapMode: Text.Wrap
                            }

                            Label {
                                text: qsTr("How to play ›")
                                color: Theme.brassLight
                                font.bold: true
                            }
                        }
                    }
                }

                Heading {
                    text: qsTr("Players")
                }

                Panel {
                    id: seats

                    width: columns.column
                    sidePadding: Theme.gap
                    spacing: 0

                    Repeater {
                        model: root.setUp.players

                        PlayerRow {
                            id: row

                            width: seats.innerWidth
                            onOpened: editor.edit(row)
                        }
                    }
                }

                RowLayout {
                    width: columns.column
                    visible: root.setUp.canAdd
                    spacing: Theme.gap

                    PillButton {
                        objectName: "addPerson"
                        text: qsTr("Add person")
                        iconName: "person"
                        onClicked: root.setUp.addPlayer(true)
                    }

                    PillButton {
                        objectName: "addBot"
                        text: qsTr("Add bot")
                        iconName: "bot"
                        onClicked: root.setUp.addPlayer(false)
                    }
                }
            }

            Column {
                visible: root.setUp.rules.count > 0
                spacing: Theme.gap

                Heading {
                    text: qsTr("House rules")
                }

                Segmented {
                    objectName: "preset"
                    width: columns.column
                    visible: options.length > 0
                    options: root.setUp.presets
                    current: root.setUp.preset
                    onChosen: index => root.setUp.usePreset(index)
                }

                Panel {
                    id: rules

                    width: columns.column

                    Repeater {
                        model: root.setUp.rules

                        RuleRow {
                            width: rules.innerWidth
                        }
                    }
                }
            }
        }
    }

    Rectangle {
        id: foot

        anchors.bottom: parent.bottom
        width: parent.width
        height: actions.height + 20
        color: Theme.panel

        Column {
            id: actions

            anchors.centerIn: parent
            width: Math.min(parent.width - 2 * Theme.margin, 420)
            spacing: Theme.gap

            Label {
                objectName: "problem"
                width: parent.width
                visible: text !== ""
                text: root.setUp.problem
                color: Theme.brassLight
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }

            RowLayout {
                width: parent.width
                spacing: Theme.gap

                PillButton {
                    objectName: "resume"
                    visible: root.setUp.inProgress
                    text: qsTr("Continue")
                    onClicked: App.resume(root.setUp.gameId)
                }

                PillButton {
                    objectName: "deal"
                    enabled: root.setUp.problem === ""
                    text: root.setUp.inProgress ? qsTr("New game") : qsTr("Play")
                    iconName: "play"
                    primary: true
                    onClicked: root.setUp.inProgress ? replace.open = true : App.deal()
                }
            }
        }
    }

    PlayerEditor {
        id: editor
    }

    Sheet {
        id: replace

        title: qsTr("Start a new game?")
        onDismissed: open = false
        footer: [
            PillButton {
                text: qsTr("Keep it")
                onClicked: replace.dismissed()
            },
            PillButton {
                objectName: "replace"
                text: qsTr("New game")
                primary: true
                onClicked: App.deal()
            }
        ]

        Label {
            width: parent.width
            text: qsTr("Your unfinished game of %1 will be replaced.").arg(root.setUp.gameName)
            wrapMode: Text.Wrap
        }
    }
}
