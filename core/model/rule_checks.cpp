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

QList<FrameRef> ComparableClips::cellsOf(int clip) const {
    QList<FrameRef> cells = stepsOf(clip);
    for (const SpareCell& cell : skin.clips[clip].spareCells) {
        if (isPoseCell(cell, skin, contract)) {
            cells.append({clip, cell.column});
        }
    }
    return cells;
}

std::optional<int> ComparableClips::acting(const char* action, const QString& variant) const {
    const auto found = std::ranges::find_if(clips, [&](int clip) {
        return specOf(clip).action == QLatin1String(action) &&
               (variant.isEmpty() || skin.clips[clip].variant == variant);
    });
    return found == clips.end() ? std::nullopt : std::optional(*found);
}

bool isPoseCell(const SpareCell& cell, const Skin& skin, const Contract& contract) {
    const std::optional<AtlasExtension>& extension = contract.atlas.extension;
    return extension && extension->accepted &&
           std::ranges::count(extension->optionalCells, cell.purpose, &OptionalCell::purpose) > 0 &&
           skin.frames[cell.frame].metrics().solid.count > 0;
}

Rule registerRule(const RuleSpec& spec, const RuleChecks& checks) {
    const Rule rule = registerRule(spec);
    QList<CheckedRule>& list = checkedRuleList();
    list.insert(std::ranges::upper_bound(list, rule, {}, &CheckedRule::rule) - list.begin(), {rule, checks});
    return rule;
}

bool& leavesOutSlowRules() {
    thread_local bool leavesOut = false;
    return leavesOut;
}

const QList<CheckedRule>& checkedRules() {
    return checkedRuleList();
}

Fault faultOnPixels(Rule rule, const QString& detail, const Frame& frame, const PixelQuery& query) {
    const PixelSet found = findPixels(frame, query);
    return {.rule = rule, .detail = detail, .rect = found.bounds, .count = found.count, .pixels = query};
}

} // namespace skinsmith
