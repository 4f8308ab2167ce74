#include "core/report/report.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/files.h"

#include <QFile>
#include <QFileInfo>

namespace skinsmith {

namespace {

Html verdictChip(const SkinReport& skin) {
    const Severity worst = worstOf(skin.findings);
    return chipOf(worst == Severity::Note ? Severity::Off : worst, skin.verdict());
}

Html reviewChip(const SkinReport& skin) {
    return skin.progress.clips.isEmpty() ? Html() : chipOf(skin.progress.standing(), skin.progress.text());
}

QString passedText(const QList<SkinReport>& skins) {
    const auto passed =
        std::ranges::count_if(skins, [](const SkinReport& skin) { return passes(skin.findings); });
    const auto approved = std::ranges::count(skins, Standing::Approved,
                                             [](const SkinReport& skin) { return skin.progress.standing(); });
    return formatText(Tr::tr("Skins: %1. Without errors: %2. Approved: %3."), skins.size(), passed, approved);
}

Html overviewOf(const QList<SkinReport>& skins) {
    const auto cell = [](const Html& content) { return Html("td", {}, content); };
    Html headings("td", {});
    for (const QString& heading : {Tr::tr("Skin"), Tr::tr("Rules"), Tr::tr("Review"), Tr::tr("Problems")}) {
        headings += Html("th", {}, heading);
    }
    Html rows("tr", {}, headings);
    for (int number = 0; const SkinReport& skin : skins) {
        QStringList problems;
        for (const FindingGroup& group : groupFindings(skin.findings)) {
            if (group.findings.first().weight() >= Severity::Warning) {
                problems.append(signOf(group.severity) + QChar::Nbsp +
                                titleOf(group.rule).replace(' ', QChar::Nbsp));
            }
        }
        rows += Html("tr", {},
                     cell(skin.thumbnail) +
                         cell(Html("a", {{"href", formatText("#skin-%1", ++number)}}, skin.name) +
                              Html("div", {{"class", "quiet"}}, skin.path)) +
                         cell(verdictChip(skin)) + cell(reviewChip(skin)) +
                         Html("td", {{"class", "quiet"}}, problems.join(", ")));
    }
    return Html("p", {}, passedText(skins)) + Html("table", {}, rows);
}

Html backdropChoices() {
    Html choices;
    for (const auto& [id, text] : {std::pair("dark", Tr::tr("Dark")), std::pair("light", Tr::tr("Light")),
                                   std::pair("saturated", Tr::tr("Saturated"))}) {
        choices += Html::trusted("<input type=\"radio\" name=\"backdrop\" id=\"" + QByteArray(id) +
                                 (choices.isEmpty() ? "\" checked>" : "\">")) +
                   Html("label", {{"for", id}}, text);
    }
    return Html("span", {{"class", "quiet"}}, Tr::tr("Backdrop")) + choices;
}

QStringList markdownDetailsOf(const SkinReport& skin) {
    constexpr int mostListed = 12;
    QStringList lines;
    for (const FindingGroup& group : groupFindings(skin.findings)) {
        const QString line = formatText("- %1 %2 (`%3`): %4", signOf(group.findings.first().weight()),
                                        titleOf(group.rule), idOf(group.rule), markdownText(group.extent()));
        QStringList reasons;
        for (const Finding& finding : group.isWaived() ? group.findings : Findings()) {
            const QString& by = finding.waiver->stamp.by;
            reasons.append(markdownText(finding.waiver->reason) +
                           (by.isEmpty() ? QString() : formatText(" (%1)", markdownText(by))));
        }
        reasons.removeDuplicates();
        lines.append(reasons.isEmpty() ? line
                                       : formatText(Tr::tr("%1. Waived: %2"), line, reasons.join("; ")));
    }
    QStringList said;
    for (const auto& [clip, objection] : skin.objections) {
        said.append(formatText("- ⚑ %1: %2", markdownText(clip), markdownText(objection)));
    }
    for (const auto& [note, hasChanged] : skin.notes) {
        said.append(formatText("- ✎ " + (hasChanged ? Tr::tr("%1, which has changed since: %2") : "%1: %2"),
                               markdownText(placeOf(note)), markdownText(note.text.left(300))));
    }
    return lines + said.mid(0, mostListed) +
           (said.size() > mostListed
                ? QStringList{"- " + formatText(Tr::tr("%1 more"), said.size() - mostListed)}
                : QStringList());
}

bool holdsOtherThanAReport(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() == 0) {
        return false;
    }
    const QString start =
        file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.read(256)) : QString();
    const QStringList headings{"## Skin review", "## " + Tr::tr("Skin review")};
    return !start.contains(R"(<meta name="generator" content="Skinsmith )") &&
           !headings.contains(start.section('\n', 0, 0));
}

} // namespace

QByteArray htmlReportOf(const QList<SkinReport>& skins) {
    Html main = skins.size() > 1 ? overviewOf(skins) : Html();
    for (int number = 0; const SkinReport& skin : skins) {
        main += Html::trusted("\n") +
                Html("section", {{"id", formatText("skin-%1", ++number)}},
                     Html("h2", {}, skin.name) +
                         Html("p", {{"class", "quiet"}}, formatText("%1 (%2)", skin.path, skin.kind)) +
                         Html("p", {}, verdictChip(skin) + reviewChip(skin) + tallyText(skin.findings)) +
                         skin.details);
    }
    const QString title =
        skins.size() == 1 ? formatText(Tr::tr("Review of %1"), skins.first().name) : Tr::tr("Skin review");
    const Html head =
        Html::trusted(
            "<meta charset=\"utf-8\"><meta name=\"generator\" content=\"Skinsmith " SKINSMITH_VERSION "\">"
            "<meta name=\"viewport\" content=\"width=device-width\">"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
            "style-src 'unsafe-inline'\">") +
        Html("title", {}, printable(title)) +
        Html("style", {}, Html::trusted(*readFile(":/report/report.css", 1 << 20)));
    const Html body = Html("h1", {}, title) + backdropChoices() + Html("main", {}, main);
    return "<!DOCTYPE html>\n" +
           Html("html", {{"lang", Tr::tr("en", "the code of this language")}},
                Html("head", {}, head) + Html("body", {}, body))
               .bytes() +
           '\n';
}

QByteArray markdownReportOf(const QList<SkinReport>& skins) {
    QStringList lines{"## " + Tr::tr("Skin review"), {}};
    if (skins.size() > 1) {
        lines << passedText(skins) << QString();
    }
    lines << formatText("| %1 | %2 | %3 | %4 |", Tr::tr("Skin"), Tr::tr("Rules"), Tr::tr("Findings"),
                        Tr::tr("Review"))
          << "| --- | --- | --- | --- |";
    for (const SkinReport& skin : skins) {
        const Severity worst = worstOf(skin.findings);
        lines << formatText("| %1 | %2 %3 | %4 | %5 |", markdownText(skin.name, MarkdownPlace::TableCell),
                            signOf(worst == Severity::Note ? Severity::Off : worst), skin.verdict(),
                            tallyText(skin.findings), skin.progress.text());
    }
    const bool folds = skins.size() > 3;
    if (folds) {
        lines << QString() << formatText("<details><summary>%1</summary>", Tr::tr("Problems"));
    }
    for (const SkinReport& skin : skins) {
        if (const QStringList details = markdownDetailsOf(skin); !details.isEmpty()) {
            lines << QString() << formatText("### %1 (%2)", markdownText(skin.name), markdownText(skin.path))
                  << QString() << details;
        }
    }
    return (lines.join('\n') + (folds ? "\n\n</details>\n" : "\n")).toUtf8();
}

bool isHtmlName(const QString& path) {
    return QStringList{"html", "htm"}.contains(QFileInfo(path).suffix().toLower());
}

bool isMarkdownName(const QString& path) {
    return QFileInfo(path).suffix().toLower() == "md";
}

QList<SkinReport> reportOnAll(const QList<SkinLocation>& skins,
                              const std::function<Inspection(const SkinLocation&)>& judge,
                              const StagePack* pack, const std::function<bool(qsizetype)>& progress) {
    QList<SkinReport> reports;
    std::atomic<bool> goesOn = true;
    const auto work = [&](const SkinLocation& skin) {
        return goesOn ? reportOn(judge(skin), skin.path, pack) : SkinReport();
    };
    mapInOrder(skins, work, [&](const SkinReport& report) {
        reports.append(report);
        return goesOn = progress(reports.size());
    });
    return reports;
}

Status writeReport(const QString& path, const QList<SkinReport>& skins, Replace may) {
    if (may != Replace::Anything && holdsOtherThanAReport(path)) {
        return errorIn(path, Tr::tr("Not written: this file is not a Skinsmith report. Choose another name, "
                                    "or replace it with --force."));
    }
    if (!isHtmlName(path) && !isMarkdownName(path)) {
        return errorIn(path, Tr::tr("Not written: end the name in .html or .md."));
    }
    return writeFile(path, isHtmlName(path) ? htmlReportOf(skins) : markdownReportOf(skins));
}

} // namespace skinsmith
