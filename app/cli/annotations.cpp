#include "app/cli/annotations.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/files/file_set.h"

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
        if (!group.findings.first().clip) {
            for (const Finding& finding : group.findings) {
                entries.append({group.rule, group.severity, {finding}});
            }
        } else {
            entries.append(group);
        }
    }
    entries.removeIf([](const FindingGroup& entry) { return entry.isWaived(); });
    return entries;
}

/// It names the skin, since a host lists these away from their files.
QString messageOf(const Verdict& verdict, const FindingGroup& entry) {
    const QString first = entry.findings.first().message();
    if (entry.findings.size() == 1) {
        return verdict.path + ": " + first;
    }
    return verdict.path + ": " +
           formatText(Tr::tr("%1 (%2). For one, %3"), titleOf(entry.rule), entry.extent(), first);
}

/// Code scanning takes results with the same one for the same alert, so it has no measure that a redraw would
/// change.
QString fingerprintOf(const Verdict& verdict, const FindingGroup& entry) {
    constexpr int digits = 16;
    const Finding& first = entry.findings.first();
    const QStringList subject{verdict.entry, idOf(entry.rule), nameOf(entry.severity, severityNames),
                              first.clip ? QString() : first.file + first.detail};
    return sha256Of(subject.join('\n').toUtf8()).left(digits) + ":1";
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
                                       {"fullDescription", sarifText(summaryOf(rule))},
                                       {"help", sarifText(summaryOf(rule))}}));
    }
    const DataNode driver = dataMap({{"name", dataOf(QString("Skinsmith"))},
                                     {"version", dataOf(QString(SKINSMITH_VERSION))},
                                     {"rules", rules}});
    return "{\"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\", \"version\": \"2.1.0\", "
           "\"runs\": [{\n  \"tool\": " +
           toJsonFragment(dataMap({{"driver", driver}}), 1) + ",\n  \"results\": [";
}

QByteArrayList sarifResultsOf(const Verdict& verdict) {
    QByteArrayList results;
    for (const FindingGroup& entry : entriesOf(verdict)) {
        const Finding& first = entry.findings.first();
        const DataNode file = dataMap(
            {{"uri", dataOf(QString::fromLatin1(QUrl::toPercentEncoding(fileToBlame(verdict, first), "/")))},
             {"uriBaseId", dataOf(QString("%SRCROOT%"))}});
        const int line = std::max(1, first.line);
        const DataNode region = dataMap({{"startLine", dataOf(line)},
                                         {"startColumn", dataOf(1)},
                                         {"endLine", dataOf(line)},
                                         {"endColumn", dataOf(2)}});
        const DataNode place = dataMap({{"artifactLocation", file}, {"region", region}});
        // A brace would start a placeholder, and a bracket a link.
        const QString text = messageOf(verdict, entry)
                                 .replace('{', "{{")
                                 .replace('}', "}}")
                                 .replace('[', "\\[")
                                 .replace(']', "\\]");
        results.append(toJsonFragment(
            dataMap({{"ruleId", dataOf(idOf(entry.rule))},
                     {"level", dataOf(nameOf(entry.severity, severityNames))},
                     {"message", sarifText(text)},
                     {"partialFingerprints",
                      dataMap({{"primaryLocationLineHash", dataOf(fingerprintOf(verdict, entry))}})},
                     {"locations", dataList({dataMap({{"physicalLocation", place}})})}}),
            2));
    }
    return results;
}

QByteArray sarifEnding() {
    return "\n  ]\n}]}\n";
}

QList<Annotation> githubAnnotationsOf(const Verdict& verdict) {
    QList<Annotation> annotations;
    QMap<Severity, int> ranks;
    for (const FindingGroup& entry : entriesOf(verdict)) {
        const Finding& first = entry.findings.first();
        const QString line = formatText(
            "::%1 file=%2,line=%3,title=%4::%5\n",
            entry.severity == Severity::Note ? QString("notice") : nameOf(entry.severity, severityNames),
            escapedForGitHub(fileToBlame(verdict, first), true), std::max(1, first.line),
            escapedForGitHub(idOf(entry.rule), true), escapedForGitHub(messageOf(verdict, entry), false));
        annotations.append(
            {entry.severity, ranks[entry.severity]++, first.prominence.value_or(0), line.toUtf8()});
    }
    return annotations;
}

QByteArray worstFirst(QList<Annotation> annotations) {
    std::ranges::stable_sort(annotations, std::greater(), [](const Annotation& each) {
        return std::tuple(each.severity, -each.rank, each.prominence);
    });
    QByteArray lines;
    for (const Annotation& annotation : std::as_const(annotations)) {
        lines += annotation.line;
    }
    return lines;
}

} // namespace skinsmith::cli
