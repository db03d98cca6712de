#pragma once

#include <QQuickItem>
#include <QQuickWindow>

// Scrolling without a swipe.
namespace parlor::app {

// Moves the first thing in sight that can go that way, by so many of its pages.
void turnPage(const QQuickWindow& window, QPointF pages);
void bringIntoView(const QQuickItem& control, double margin);

}  // namespace parlor::app
