#include "core/contracts/rule.h"

#include "core/base/text.h"

#include <algorithm>
#include <list>

namespace skinsmith {
namespace {

struct RuleRegistry {
    /// A list, so that each keeps its address.
    std::list<RuleSpec> specs;
    QList<Rule> rules;
    QList<Threshold> thresholds;
};

RuleRegistry& ruleRegistry() {
    static RuleRegistry registry;
    return registry;
}

} // namespace

const RuleSpec Rule::none{};

Rule registerRule(const RuleSpec& spec) {
    QList<Rule>& rules = ruleRegistry().rules;
    const Rule rule(ruleRegistry().specs.emplace_back(spec));
    rules.insert(std::ranges::upper_bound(rules, rule) - rules.begin(), rule);
    return rule;
}

Threshold registerThreshold(const Threshold& threshold) {
    return ruleRegistry().thresholds.emplaceBack(threshold);
}

const QList<Threshold>& allThresholds() {
    return ruleRegistry().thresholds;
}

const QList<Rule>& allRules() {
    return ruleRegistry().rules;
}

QString idOf(Rule rule) {
    return rule.spec().id;
}

std::optional<Rule> ruleWithId(const QString& id) {
    const auto found =
        std::ranges::find_if(allRules(), [&](Rule rule) { return id == QLatin1String(rule.spec().id); });
    return found == allRules().end() ? std::nullopt : std::optional(*found);
}

QString titleOf(Rule rule) {
    return QCoreApplication::translate("Rule", rule.spec().title);
}

QString summaryOf(Rule rule) {
    return QCoreApplication::translate("Rule", rule.spec().summary);
}

bool isMandatory(Rule rule) {
    return rule.spec().isMandatory;
}

QString displayName(Severity severity) {
    switch (severity) {
    case Severity::Error: return Tr::tr("error");
    case Severity::Warning: return Tr::tr("warning");
    case Severity::Note: return Tr::tr("note");
    case Severity::Off: return Tr::tr("off");
    }
    return {};
}

QString countText(Severity severity, int count) {
    switch (severity) {
    case Severity::Error: return Tr::tr("%n error(s)", nullptr, count);
    case Severity::Warning: return Tr::tr("%n warning(s)", nullptr, count);
    case Severity::Note: return Tr::tr("%n note(s)", nullptr, count);
    case Severity::Off: break;
    }
    return {};
}

} // namespace skinsmith
