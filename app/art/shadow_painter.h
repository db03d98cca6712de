#pragma once

#include <QImage>
#include <QSize>

namespace parlor::app {

// A card's soft shadow. The image overhangs the card by 12% of the card's width on every side.
QImage paintShadow(QSize size);

}  // namespace parlor::app
