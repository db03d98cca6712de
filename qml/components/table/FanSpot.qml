import QtQuick
import Parlor

// Cards side by side across the spot, overlapping as much as they must.
Spot {
    // Later cards stack on the last one shown.
    property int most: 104
    property real widestStep: cardWidth + 4
    // Degrees between the outermost cards.
    property real spread: 0

    function poseOf(order: int, total: int, key: int, face: string): vector4d {
        const gaps = Math.min(total, most) - 1;
        const step = gaps > 0 ? Math.min(widestStep, (width - cardWidth) / gaps) : 0;
        const across = (Math.min(order, gaps) - gaps / 2) * step;
        const turn = spread * across / Math.max(1, width - cardWidth);
        return Qt.vector4d(width / 2 + across, height / 2 + across * turn / 110, cardWidth, turn);
    }

    function shows(order: int, total: int): bool {
        return order < most;
    }
}
