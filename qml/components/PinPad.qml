pragma ComponentBehavior: Bound
import QtQuick
import Parlor
import Parlor.App

// Four digits, shown only as dots. Wide and short when there is little height.
Column {
    id: root

    property string digits
    readonly property bool flat: Window.height < 500
    readonly property var keys: flat ? [..."1234567890<"] : [..."123456789 0<"]
    readonly property bool live: visible && enabled

    signal entered(string pin)

    function press(key: string): void {
        digits = key === "<" ? digits.slice(0, -1) : digits + key;
        if (digits.length === 4) {
            const pin = digits;
            digits = "";
            entered(pin);
        }
    }

    spacing: Theme.margin
    onLiveChanged: {
        digits = "";
        if (live)
            forceActiveFocus();
    }
    Keys.onPressed: event => {
        event.accepted = /^[0-9]$/.test(event.text) || event.key === Qt.Key_Backspace;
        if (event.accepted)
            press(event.key === Qt.Key_Backspace ? "<" : event.text);
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.margin
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("%n of 4 digit(s) entered", "", root.digits.length)

        Repeater {
            model: 4

            Rectangle {
                required property int index

                width: 16
                height: 16
                radius: 8
                color: index < root.digits.length ? Theme.brass : "transparent"
                border.color: Theme.brass
                border.width: 2
            }
        }
    }

    Grid {
        anchors.horizontalCenter: parent.horizontalCenter
        columns: root.flat ? 6 : 3
        spacing: Theme.gap

        Repeater {
            model: root.keys

            PillButton {
                required property string modelData

                objectName: "key" + modelData
                width: root.flat ? 56 : 76
                height: 52
                horizontalPadding: 4
                enabled: modelData !== " "
                opacity: enabled ? 1 : 0
                text: modelData === "<" ? "" : modelData
                iconName: modelData === "<" ? "backspace" : ""
                Accessible.name: modelData === "<" ? qsTr("Delete") : modelData
                TapRule.repeats: true
                onClicked: root.press(modelData)
            }
        }
    }
}
