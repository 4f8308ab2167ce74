#include "core/model/rule_checks.h"

namespace skinsmith {

namespace {

QList<CheckedRule>& checkedRuleList() {
    static QList<CheckedRule> list;
    return list;
}

} // namespace

QList<FrameRef> ComparableClips::stepsOf(int clip) const {
    QList<FrameRef> steps;
    for (int step = 0; step < skin.clips[clip].stepCount(); ++step) {
        steps.append({clip, step});
    }
    return steps;
}

Rule registerRule(const RuleSpec& spec, const RuleChecks& checks) {
    const Rule rule = registerRule(spec);
    QList<CheckedRule>& list = checkedRuleList();
    list.insert(std::ranges::upper_bound(list, rule, {}, &CheckedRule::rule) - list.begin(), {rule, checks});
    return rule;
}

const QList<CheckedRule>& checkedRules() {
    return checkedRuleList();
}

Fault faultOnPixels(Rule rule, const QString& detail, const Frame& frame, const PixelQuery& query) {
    const PixelSet found = findPixels(frame, query);
    return {.rule = rule, .detail = detail, .rect = found.bounds, .count = found.count, .pixels = query};
}

} // namespace skinsmith
