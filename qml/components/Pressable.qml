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
    scale: down && !Theme.still ? 0.96 : 1
    Accessible.role: Accessible.Button
    Accessible.name: text
    TapRule.repeats: autoRepeat
    onClicked: App.preferences.cue(sound)
    // Or else it would still take Enter.
    onVisibleChanged: if (!visible)
        focus = false
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.accepted && (autoRepeat || !event.isAutoRepeat))
            clicked();
    }

    Behavior on scale {
        NumberAnimation {
            duration: Theme.moving(70)
        }
    }

    FocusRing {
        visible: root.visualFocus
        radius: root.radius
    }
}
