import QtQuick
import Parlor

Item {
    id: root

    // The system's Back, or Escape.
    signal back

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.quick
    }
}
