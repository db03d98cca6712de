import QtQuick
import Parlor

Image {
    source: "image://art/felt/" + Theme.hex(Theme.felt) + "/" + Theme.hex(Theme.feltEdge)
    // One picture for every window shape, so that turning the device paints nothing.
    sourceSize.width: 700
    sourceSize.height: 700
}
