import QtQuick
import Parlor

// Something that lies over the table for a moment, and fades.
Item {
    function appear(milliseconds: int): void {
        linger.interval = Theme.paced(milliseconds);
        linger.restart();
    }

    function vanish(): void {
        linger.stop();
    }

    opacity: linger.running ? 1 : 0
    visible: opacity > 0
    Accessible.role: Accessible.AlertMessage

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.quick
        }
    }

    Timer {
        id: linger

        objectName: "linger"
    }
}
