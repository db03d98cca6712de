import QtQuick
import Parlor

// A drawing from art/pictures, in its own proportions unless it is given a height.
Image {
    property string name
    // For the parts drawn in currentColor.
    property color colour: Theme.ivory
    // Above 1 for a picture that will be magnified.
    property real detail: 1

    height: implicitWidth > 0 ? width * implicitHeight / implicitWidth : 0
    source: name && width > 0 ? `image://art/picture/${name}/${Theme.hex(colour)}` : ""
    sourceSize.width: Math.max(1, width * detail)
    mipmap: detail > 1
}
