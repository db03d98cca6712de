import QtQuick
import Parlor
import Parlor.App

// Reads the time left until the game's alarm, or its race's closing. It ticks only while that clock runs.
Item {
    id: root

    // -1 if there is neither.
    property int milliseconds: App.table.millisecondsLeft()
    readonly property int seconds: Math.max(0, Math.ceil(milliseconds / 1000))

    function read(): void {
        milliseconds = App.table.millisecondsLeft();
    }

    Component.onCompleted: App.table.changed.connect(read)
    Component.onDestruction: App.table.changed.disconnect(read)

    Timer {
        interval: Theme.paced(50)
        repeat: true
        running: App.table.clockRunning && root.seconds > 0
        onTriggered: root.read()
    }
}
