#pragma once

#include <QTranslator>

namespace parlor::app {

// Turns "Play %1" into "Plááýý %1": as long as a wordy language, and plainly not English.
class PseudoLanguage : public QTranslator {
public:
    explicit PseudoLanguage(const QTranslator& englishPlurals) : englishPlurals_(englishPlurals) {}

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int number) const override;

private:
    const QTranslator& englishPlurals_;
};

}  // namespace parlor::app
