#pragma once

#include <QQmlEngine>
#include <QUrl>
#include <filesystem>

namespace parlor::test {

// Where an engine should load the app from. Under Qt 6.11 a second engine that loads the same QML
// files breaks the first one's casts to their types, so it gets a copy of its own in `folder`.
QUrl mainFileFor(QQmlEngine& engine, const std::filesystem::path& folder);

}  // namespace parlor::test
