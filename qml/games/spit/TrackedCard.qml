import QtQuick

// Follows one row of the table's cards, to tell when it is in `home`.
Item {
    required property string zone
    required property string face
    property string home
    readonly property bool here: zone === home
}
