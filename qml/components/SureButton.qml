import QtQuick
import Parlor

// For what cannot be taken back: the first tap asks, and only a second one soon after confirms.
PillButton {
    readonly property alias asking: patience.running

    signal confirmed

    primary: asking
    onClicked: asking ? confirmed() : patience.start()

    Timer {
        id: patience

        interval: 3000
    }
}
