#include "app/cli/annotations.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"

#include <QDir>
#include <QUrl>

namespace skinsmith::cli {

namespace {

QString fileToBlame(const Verdict& verdict, const Finding& finding) {
    return QDir::cleanPath(finding.file.isEmpty() ? verdict.entry : verdict.folder + '/' + finding.file);
}

/// A manifest's findings each say something different, and each has a line of its own.
QList<FindingGroup> entriesOf(const Verdict& verdict) {
    QList<FindingGroup> entries;
    for (const FindingGroup& group : groupFindings(verdict.findings)) {
        for (const Finding& finding : group.findings.first().clip ? Findings() : group.findings) {
            entries.append({group.rule, group.severity, {finding}});
        }
        entries += group.findings.first().clip ? QList{group} : QList<FindingGroup>();
    }
    entries.removeIf([](const FindingGroup& entry) { return entry.isWaived(); });
    return entries;
}

QString messageOf(const FindingGroup& entry) {
    return entry.findings.size() == 1 ? entry.findings.first().message()
                                      : formatText(Tr::tr("%1 (%2). For one, %3"), titleOf(entry.rule),
                                                   entry.extent(), entry.findings.first().message());
}

QString escapedForGitHub(QString text, bool isProperty) {
    text = printable(text).replace('%', "%25");
    return isProperty ? text.replace(':', "%3A").replace(',', "%2C") : text;
}

DataNode sarifText(const QString& text) {
    return dataMap({{"text", dataOf(text)}});
}

} // namespace

QByteArray sarifOpening() {
    DataNode rules = dataList({});
    for (const Rule rule : allRules()) {
        rules.children.append(dataMap({{"id", dataOf(idOf(rule))},
                                       {"shortDescription", sarifText(titleOf(rule))},
                                       {"fullDescription", sarifText(summaryOf(rule))}}));
    }
    const DataNode driver = dataMap({{"name", dataOf(QString("Skinsmith"))},
                                     {"version", dataOf(QString(SKINSMITH_VERSION))},
                                     {"rules", rules}});
    return "{\"version\": \"2.1.0\", \"runs\": [{\n  \"tool\": " +
           toJsonFragment(dataMap({{"driver", driver}}), 1) + ",\n  \"results\": [";
}

QByteArrayList sarifResultsOf(const Verdict& verdict) {
    QByteArrayList results;
    for (const FindingGroup& entry : entriesOf(verdict)) {
        const Finding& first = entry.findings.first();
        const DataNode file = dataMap(
            {{"uri", dataOf(QString::fromLatin1(QUrl::toPercentEncoding(fileToBlame(verdict, first), "/")))},
             {"uriBaseId", dataOf(QString("%SRCROOT%"))}});
        const DataNode place =
            dataMap({{"artifactLocation", file},
                     {"region", dataMap({{"startLine", dataOf(std::max(1, first.line))}})}});
        // A brace would start a placeholder, and a bracket a link.
        const QString text =
            messageOf(entry).replace('{', "{{").replace('}', "}}").replace('[', "\\[").replace(']', "\\]");
        results.append(
            toJsonFragment(dataMap({{"ruleId", dataOf(idOf(entry.rule))},
                                    {"level", dataOf(nameOf(entry.severity, severityNames))},
                                    {"message", sarifText(text)},
                                    {"locations", dataList({dataMap({{"physicalLocation", place}})})}}),
                           2));
    }
    return results;
}

QByteArray sarifEnding() {
    return "\n  ]\n}]}\n";
}

QByteArray githubAnnotationsOf(const Verdict& verdict) {
    QString lines;
    for (const FindingGroup& entry : entriesOf(verdict)) {
        const Finding& first = entry.findings.first();
        lines += formatText(
            "::%1 file=%2,line=%3,title=%4::%5\n",
            entry.severity == Severity::Note ? QString("notice") : nameOf(entry.severity, severityNames),
            escapedForGitHub(fileToBlame(verdict, first), true), std::max(1, first.line),
            escapedForGitHub(idOf(entry.rule), true), escapedForGitHub(messageOf(entry), false));
    }
    return lines.toUtf8();
}

} // namespace skinsmith::cli
