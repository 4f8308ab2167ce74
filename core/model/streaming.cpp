#include "core/model/streaming.h"

namespace skinsmith {

namespace {

auto fieldsOfWaiver(auto& waiver) {
    return std::tie(waiver.rule, waiver.clip, waiver.frame, waiver.file, waiver.reason, waiver.stamp.seen,
                    waiver.stamp.by);
}

auto fieldsOfCounterpart(auto& counterpart) {
    return std::tie(counterpart.clip, counterpart.steps, counterpart.isGhost);
}

auto fieldsOfFinding(auto& finding) {
    return std::tie(finding.rule, finding.detail, finding.file, finding.line, finding.clip, finding.frame,
                    finding.rect, finding.count, finding.isLesserCase, finding.sheet, finding.listedIn,
                    finding.listedAt, finding.counterpart, finding.scale, finding.move, finding.prominence,
                    finding.severity, finding.clipId, finding.variant, finding.isOnSpareCell, finding.place,
                    finding.waiver, finding.hasStaleWaiver, finding.isStillToDraw);
}

} // namespace

QDataStream& operator<<(QDataStream& out, Rule rule) {
    return out << idOf(rule);
}

QDataStream& operator>>(QDataStream& in, Rule& rule) {
    QString id;
    in >> id;
    rule = ruleWithId(id).value_or(Rule());
    return in;
}

QDataStream& operator<<(QDataStream& out, const Waiver& waiver) {
    return writeEach(out, fieldsOfWaiver(waiver));
}

QDataStream& operator>>(QDataStream& in, Waiver& waiver) {
    return readEach(in, fieldsOfWaiver(waiver));
}

QDataStream& operator<<(QDataStream& out, const Counterpart& counterpart) {
    return writeEach(out, fieldsOfCounterpart(counterpart));
}

QDataStream& operator>>(QDataStream& in, Counterpart& counterpart) {
    return readEach(in, fieldsOfCounterpart(counterpart));
}

QDataStream& operator<<(QDataStream& out, const Finding& finding) {
    return writeEach(out, fieldsOfFinding(finding));
}

QDataStream& operator>>(QDataStream& in, Finding& finding) {
    return readEach(in, fieldsOfFinding(finding));
}

} // namespace skinsmith
