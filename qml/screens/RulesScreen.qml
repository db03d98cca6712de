pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

BaseScreen {
    id: root

    objectName: "rules"
    onBack: App.page = App.NoPage

    TopBar {
        id: bar

        title: qsTr("How to play")
        onExited: root.back()
    }

    Scroller {
        id: page

        anchors.top: bar.bottom
        anchors.bottom: parent.bottom
        width: parent.width
        sidePadding: 20
        spacing: 10

        PillButton {
            objectName: "learnByPlaying"
            width: page.innerWidth
            visible: App.screen === App.SetUpScreen && !App.nearby.active
            text: qsTr("Learn by playing")
            iconName: "hint"
            primary: true
            onClicked: App.learn()
        }

        Repeater {
            model: App.rulesPage

            Column {
                id: block

                required property string kind
                required property string text
                required property var faces

                width: page.innerWidth

                Label {
                    width: block.width
                    visible: block.kind === "heading" || block.kind === "paragraph"
                    topPadding: block.kind === "heading" ? Theme.gap : 0
                    text: block.text
                    color: block.kind === "heading" ? Theme.brassLight : Theme.ivory
                    font.pixelSize: block.kind === "heading" ? Theme.headingText : Theme.bodyText
                    font.bold: block.kind === "heading"
                    wrapMode: Text.Wrap
                    lineHeight: 1.1
                }

                SettingText {
                    width: block.width
                    visible: block.kind === "rule"
                    title: block.text.split("\n")[0]
                    help: block.text.split("\n")[1] ?? ""
                }

                Panel {
                    id: figure

                    width: block.width
                    visible: block.faces.length > 0
                    spacing: Theme.gap

                    Picture {
                        anchors.horizontalCenter: parent.horizontalCenter
                        visible: block.kind === "picture"
                        name: block.kind === "picture" ? block.faces[0] : ""
                        width: Math.min(figure.innerWidth, 400)
                    }

                    CardRow {
                        anchors.horizontalCenter: parent.horizontalCenter
                        visible: block.kind === "cards"
                        topPadding: Theme.gap
                        spacing: Math.min(6, (figure.innerWidth - cardWidth * block.faces.length) / Math.max(1, block.faces.length - 1))
                        faces: block.kind === "cards" ? block.faces : []
                    }

                    Repeater {
                        model: block.kind === "words" ? block.faces : []

                        TiledWord {
                            required property string modelData

                            x: (figure.innerWidth - 4 * (tile + spacing)) / 2
                            word: modelData
                        }
                    }

                    Label {
                        width: figure.innerWidth
                        text: block.text
                        color: Theme.muted
                        font.pixelSize: Theme.scaled(14)
                        horizontalAlignment: Text.AlignHCenter
                        wrapMode: Text.Wrap
                    }
                }
            }
        }
    }
}
