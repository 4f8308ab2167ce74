#include "core/model/finding_data.h"

#include "core/data/json_writer.h"

namespace skinsmith {
namespace {

DataNode findingData(const Finding& finding) {
    DataNode data = dataMap({{"rule", dataOf(idOf(finding.rule))},
                             {"severity", dataOf(nameOf(finding.severity, severityNames))}});
    if (!finding.sheet.isEmpty()) {
        data.set("sheet", dataOf(finding.sheet));
    }
    if (finding.clip) {
        data.set("clip", dataOf(finding.clipId));
    }
    if (!finding.variant.isEmpty()) {
        data.set("variant", dataOf(finding.variant));
    }
    if (finding.frame) {
        data.set("frame", dataOf(*finding.frame));
    }
    data.set("file", dataOf(finding.file));
    if (finding.line > 0) {
        data.set("line", dataOf(finding.line));
    }
    if (finding.listedAt > 0) {
        data.set("listedAt",
                 dataMap({{"file", dataOf(finding.listedIn)}, {"line", dataOf(finding.listedAt)}}));
    }
    if (!finding.rect.isEmpty()) {
        data.set("rect", dataOf(finding.rect));
    }
    if (finding.count) {
        data.set("count", dataOf(*finding.count));
    }
    data.set("message", dataOf(finding.message()));
    if (finding.waiver) {
        data.set("waived", dataOf(true));
        data.set("reason", dataOf(finding.waiver->reason));
    } else if (finding.hasStaleWaiver) {
        data.set("staleWaiver", dataOf(true));
    }
    return data;
}

} // namespace

DataNode findingsData(const Findings& findings) {
    DataNode list = dataList({});
    std::ranges::transform(findings, std::back_inserter(list.children), findingData);
    return list;
}

} // namespace skinsmith
