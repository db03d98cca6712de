import QtQuick
import QtQuick.Templates as T
import Parlor
import Parlor.App

// What every button shares: its size, its sound, its give under the finger and its focus ring.
T.AbstractButton {
    id: root

    property string sound: "tap"
    property real radius: height / 2

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.4
    scale: down ? 0.96 : 1
    Accessible.role: Accessible.Button
    Accessible.name: text
    onClicked: App.preferences.cue(sound)

    Behavior on scale {
        NumberAnimation {
            duration: Theme.quick / 2
        }
    }

    Rectangle {
        anchors.fill: parent
        z: 1
        visible: root.visualFocus
        radius: root.radius
        color: "transparent"
        border.color: Theme.ivory
        border.width: 2
    }
}
