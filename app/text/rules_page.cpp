#include "app/text/rules_page.h"

#include <QCoreApplication>

#include "app/text/rules_text.h"
#include "app/text/wording.h"

namespace parlor::app {

QString valueLabel(const RuleSpec& spec, int value) {
    if (spec.type == RuleSpec::Type::Choice) {
        return phrase(spec.choices[value].label);
    }
    if (spec.type == RuleSpec::Type::Flag) {
        return value != 0 ? QCoreApplication::translate("Rules", "On")
                          : QCoreApplication::translate("Rules", "Off");
    }
    return value == 0 && !spec.zeroLabel.empty() ? phrase(spec.zeroLabel) : QString::number(value);
}

RowModel::Rows rulesPage(const GameInfo& info, const HouseRules& rules) {
    RowModel::Rows rows;
    for (const auto& [kind, text, faces] : rulesText(info, rules)) {
        rows.append({kind, text, faces});
    }
    if (!info.rules.empty()) {
        rows.append({"heading", QCoreApplication::translate("Rules", "House rules at this table"),
                     QStringList()});
    }
    for (const RuleSpec* spec : info.rules) {
        const QString setting = phrase(spec->title) + ": " + valueLabel(*spec, rules.value(*spec));
        rows.append({"rule", spec->help.empty() ? setting : setting + "\n" + phrase(spec->help),
                     QStringList()});
    }
    return rows;
}

}  // namespace parlor::app
