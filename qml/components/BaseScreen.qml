import QtQuick
import Parlor

Item {
    // The system's Back, or Escape.
    signal back

    NumberAnimation on opacity {
        // Not from nothing, so that its first frame shows it and takes keys.
        from: 0.3
        to: 1
        duration: Theme.quick
    }
}
