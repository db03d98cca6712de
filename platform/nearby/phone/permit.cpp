#include "platform/nearby/phone/permit.h"

#include <QCoreApplication>

namespace parlor::platform {

void Permit::ask(QObject* context, const std::function<void(const QString& trouble)>& answer) {
    const auto report = [this, answer] {
        answer(granted() ? QString()
                         : QCoreApplication::translate(
                               "Permit",
                               "Parlor may not use Bluetooth. Allow it on Parlor's page in the "
                               "phone's settings, or play over Wi-Fi."));
    };
    if (!granted() && !std::exchange(prompted_, true)) {
        prompt(context, report);
    } else {
        report();
    }
}

}  // namespace parlor::platform
