import QtQuick
import Parlor

// Brings its target to its own size: with a spring from smaller, or smoothly from larger.
NumberAnimation {
    property: "scale"
    from: 0.3
    to: 1
    duration: Theme.flight
    easing.type: from < 1 ? Easing.OutBack : Easing.Linear
}
