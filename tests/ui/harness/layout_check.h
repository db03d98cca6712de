#pragma once

#include <QAccessible>

#include "tests/ui/harness/phone.h"

// Each of these looks at the window as it is now, and returns a line for each fault.
namespace parlor::test {

// A control that is outside the safe area, under 48 dp or over another; text that is cut off,
// outside the safe area or its button, or over other text. What a page scrolls away is not outside.
QStringList layoutFaults(Phone& phone);

// With a screen reader on: a control or a card without a name and a role, something that takes
// touches but not keys, and anything exposed from under a sheet.
QStringList readerFaults(Phone& phone);

// Text or an icon that falls short of WCAG AA against the pixels that are drawn behind it.
QStringList contrastFaults(Phone& phone);

// What a screen reader finds in the window, in its order.
QList<QAccessibleInterface*> exposed(const Phone& phone);
double contrastOf(const QColor& one, const QColor& other);

}  // namespace parlor::test
