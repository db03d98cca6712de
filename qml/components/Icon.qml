import QtQuick
import Parlor

Image {
    property string name
    property color colour: Theme.ivory
    property int size: 24

    width: size
    height: size
    source: name ? `image://art/icon/${name}/${Theme.hex(colour)}` : ""
    sourceSize.width: size
    sourceSize.height: size
}
