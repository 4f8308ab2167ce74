#include "app/cli/findings_report.h"

#include "app/cli/annotations.h"
#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/model/finding_data.h"

namespace skinsmith::cli {
namespace {

DataNode verdictData(const Verdict& verdict) {
    return dataMap({{"path", dataOf(verdict.path)},
                    {"format", dataOf(verdict.formatId)},
                    {"contract", dataOf(verdict.contractId)},
                    {"ok", dataOf(verdict.ok)},
                    {"findings", findingsData(verdict.findings)}});
}

void printGroup(const FindingGroup& group, bool everyFinding) {
    constexpr int examples = 3;
    const int count = static_cast<int>(group.findings.size());
    // Manifest findings each say something different, so none of them stands for the others.
    const bool abridges = !everyFinding && group.findings.first().clip && count > examples + 1;
    const QString heading =
        count == 1 ? titleOf(group.rule) : formatText("%1: %2", titleOf(group.rule), group.extent());
    printLine(formatText("  %1 %2  %3",
                         group.isWaived() ? inked(Tr::tr("waived"), Ink::Quiet)
                                          : inked(displayName(group.severity), inkOf(group.severity)),
                         inked(idOf(group.rule), Ink::Strong), inked(heading)));
    // Each sheet of a catalog has examples of its own, so that none hides another.
    QHash<QString, int> seen;
    int leftOut = 0;
    for (const Finding& finding : group.findings) {
        if (abridges && ++seen[finding.sheet] > examples) {
            ++leftOut;
        } else {
            printLine("    " + inked(finding.place + ": " + finding.fullDetail()));
        }
    }
    if (leftOut > 0) {
        printLine("    " + inked(formatText(Tr::tr("…and %1 more. “validate --all” lists them."), leftOut),
                                 Ink::Quiet));
    }
}

void printVerdict(const Verdict& verdict, bool everyFinding) {
    const QString contract = verdict.contractPath.isEmpty()
                                 ? verdict.contractId
                                 : formatText("%1, %2", verdict.contractId, verdict.contractPath);
    printLine(formatText(
        "%1 %2 %3: %4", verdict.ok ? inked(Tr::tr("PASS"), Ink::Green) : inked(Tr::tr("FAIL"), Ink::Red),
        inked(verdict.path, Ink::Strong),
        inked(formatText("(%1)", contract.isEmpty() ? verdict.formatId : verdict.formatId + ", " + contract),
              Ink::Quiet),
        tallyText(verdict.findings)));
    if (!verdict.remark.isEmpty()) {
        printLine("  " + inked(verdict.remark, Ink::Quiet));
    }
    printFindings(verdict.findings, everyFinding);
}

} // namespace

void printFindings(const Findings& findings, bool everyFinding) {
    for (const FindingGroup& group : groupFindings(findings)) {
        printGroup(group, everyFinding);
    }
}

FindingsReport::FindingsReport(Style style) : m_style(style) {
    if (style == Style::Json) {
        printBytes("{\n  \"version\": " + QByteArray::number(jsonVersion) + ",\n  \"results\": [");
    } else if (style == Style::Sarif) {
        printBytes(sarifOpening());
    }
}

void FindingsReport::add(const Verdict& verdict) {
    print(verdict);
    ++m_count;
    m_passed += static_cast<int>(verdict.ok);
}

void FindingsReport::addSettings(const Verdict& verdict) {
    print(verdict);
    m_areSettingsSound = m_areSettingsSound && verdict.ok;
}

void FindingsReport::print(const Verdict& verdict) {
    if (m_style == Style::Json) {
        printBytes((std::exchange(m_hasResults, true) ? ",\n    " : "\n    ") +
                   toJsonFragment(verdictData(verdict), 2));
    } else if (m_style == Style::Sarif) {
        for (const QByteArray& result : sarifResultsOf(verdict)) {
            printBytes((std::exchange(m_hasResults, true) ? ",\n    " : "\n    ") + result);
        }
    } else if (m_style == Style::GitHub) {
        m_annotations += githubAnnotationsOf(verdict);
    } else {
        printVerdict(verdict, m_style == Style::EveryFinding);
    }
}

void FindingsReport::finish() const {
    if (m_style == Style::Json) {
        printBytes("\n  ]\n}\n");
    } else if (m_style == Style::Sarif) {
        printBytes(sarifEnding());
    } else if (m_style == Style::GitHub) {
        printBytes(worstFirst(m_annotations));
    }
    if (m_style != Style::Json && m_style != Style::Sarif && m_count > 1) {
        printLine();
        printLine(formatText(Tr::tr("%1 of %2 skins passed."), m_passed, m_count));
    }
}

} // namespace skinsmith::cli
