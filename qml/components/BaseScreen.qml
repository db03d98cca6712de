import QtQuick
import Parlor

Item {
    // Back closes the first of these that is open.
    property var sheets: []
    // Whether it may hold anything that scrolls.
    property bool scrolls: true

    // Back, when none of them is.
    signal back

    // The system's Back, or Escape.
    function goBack(): void {
        const sheet = sheets.find(one => one.open);
        if (sheet)
            sheet.dismissed();
        else
            back();
    }

    NumberAnimation on opacity {
        // Not from nothing, so that its first frame shows it and takes keys.
        from: 0.3
        to: 1
        duration: Theme.quick
    }
}
