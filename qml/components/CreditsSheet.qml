pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// The notices of other people's work that the games use.
Sheet {
    id: root

    title: qsTr("Credits and notices")
    onDismissed: open = false

    Repeater {
        model: root.visible ? App.shelf.credits : null

        Column {
            id: credit

            required property string title
            required property string gameName
            required property string notice

            width: parent ? parent.width : 0
            spacing: Theme.gap

            SettingText {
                width: credit.width
                title: credit.title
                help: qsTr("Used in %1").arg(credit.gameName)
            }

            Label {
                width: credit.width
                text: credit.notice
                font.pixelSize: Theme.smallText
                wrapMode: Text.Wrap
            }
        }
    }
}
