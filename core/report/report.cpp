#include "core/report/report.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include <QUrl>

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

QString commandText() {
    return Tr::tr("Run this, look at the result, and use it in place of the skin.");
}

Html changeListOf(const QString& title, const QList<RequiredChange>& changes) {
    Html items;
    for (const RequiredChange& change : changes) {
        items +=
            Html("li", {}, Html("b", {}, change.what) + QString(" (" + change.where + "). " + change.remedy));
    }
    return changes.isEmpty() ? Html() : Html("h3", {}, title) + Html("ol", {{"class", "changes"}}, items);
}

QStringList markdownListOf(const QString& title, const QList<RequiredChange>& changes) {
    QStringList lines;
    for (int number = 0; const RequiredChange& change : changes) {
        const QString marker = formatText("%1. ", ++number);
        lines << marker + formatText("**%1** (%2). %3", change.what, markdownText(change.where),
                                     markdownText(change.remedy));
    }
    return lines.isEmpty() ? lines : QStringList{{}, "#### " + title, {}} + lines;
}

QStringList markdownDecisionOf(const SkinReport& skin) {
    return QStringList{"**" + skin.decision() + "**"} +
           (skin.comment.isEmpty() ? QStringList() : QStringList{{}, "> " + markdownText(skin.comment)}) +
           markdownListOf(Tr::tr("Required changes"), skin.required) +
           markdownListOf(Tr::tr("Worth a look"), skin.advised) +
           // Nothing in a path can end an indented block.
           (skin.command.isEmpty() ? QStringList()
                                   : QStringList{{}, commandText(), {}, "    " + skin.command}) +
           (skin.remark.isEmpty() ? QStringList() : QStringList{{}, markdownText(skin.remark)});
}

Html backdropChoices() {
    Html choices;
    for (const auto& [id, text] : {std::pair("dark", Tr::tr("Dark")), std::pair("light", Tr::tr("Light")),
                                   std::pair("saturated", Tr::tr("On blue"))}) {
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
        if (group.isWaived()) {
            for (const Finding& finding : group.findings) {
                const QString& by = finding.waiver->stamp.by;
                reasons.append(markdownText(finding.waiver->reason) +
                               (by.isEmpty() ? QString() : formatText(" (%1)", markdownText(by))));
            }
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

} // namespace

Html overviewOf(const QList<SkinReport>& skins, const QStringList& links) {
    const auto cell = [](const Html& content) { return Html("td", {}, content); };
    Html headings("td", {});
    for (const QString& heading : {Tr::tr("Skin"), Tr::tr("Rules"), Tr::tr("Review"), Tr::tr("Problems")}) {
        headings += Html("th", {}, heading);
    }
    Html rows("tr", {}, headings);
    for (int index = 0; const SkinReport& skin : skins) {
        QStringList problems;
        for (const FindingGroup& group : groupFindings(skin.findings)) {
            if (group.findings.first().weight() >= Severity::Warning) {
                problems.append(signOf(group.severity) + QChar::Nbsp +
                                titleOf(group.rule).replace(' ', QChar::Nbsp));
            }
        }
        rows += Html("tr", {},
                     cell(skin.thumbnail) +
                         cell(Html("a", {{"href", links[index++]}}, skin.name) +
                              Html("div", {{"class", "quiet"}}, skin.path)) +
                         cell(verdictChip(skin)) + cell(reviewChip(skin)) +
                         Html("td", {{"class", "quiet"}}, problems.join(", ")));
    }
    return Html("p", {}, passedText(skins)) + Html("table", {}, rows);
}

Html sectionOf(const SkinReport& skin, qsizetype number) {
    return Html::trusted("\n") +
           Html("section", {{"id", formatText("skin-%1", number)}},
                Html("h2", {}, skin.name) +
                    Html("p", {{"class", "quiet"}}, formatText("%1 (%2)", skin.path, skin.kind)) +
                    Html("p", {{"class", "decision"}}, chipOf(skin.standing(), skin.decision())) +
                    (skin.comment.isEmpty() ? Html() : Html("blockquote", {}, skin.comment)) +
                    changeListOf(Tr::tr("Required changes"), skin.required) +
                    changeListOf(Tr::tr("Worth a look"), skin.advised) +
                    (skin.command.isEmpty() ? Html()
                                            : Html("p", {}, commandText()) + Html("pre", {}, skin.command)) +
                    (skin.remark.isEmpty() ? Html() : Html("p", {{"class", "quiet"}}, skin.remark)) +
                    Html("p", {}, verdictChip(skin) + reviewChip(skin) + problemTally(skin.findings)) +
                    skin.details);
}

QByteArray pageOpeningOf(const QString& title) {
    const Html head =
        Html::trusted(
            "<meta charset=\"utf-8\"><meta name=\"generator\" content=\"Skinsmith " SKINSMITH_VERSION "\">"
            "<meta name=\"viewport\" content=\"width=device-width\">"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
            "style-src 'unsafe-inline'\">") +
        Html("title", {}, printable(title)) +
        Html("style", {}, Html::trusted(*readFile(":/report/report.css", 1 << 20)));
    return "<!DOCTYPE html>\n<html lang=\"" + Html(Tr::tr("en", "the code of this language")).bytes() +
           "\">" + Html("head", {}, head).bytes() + "<body>" +
           (Html("h1", {}, title) + backdropChoices()).bytes() + "<main>";
}

QByteArray pageEnding() {
    return "</main></body></html>\n";
}

QByteArray markdownReportOf(const QList<SkinReport>& skins, const QString& revision, const QString& picture) {
    QStringList lines{"## " + Tr::tr("Skin review"), {}};
    if (!revision.isEmpty()) {
        lines << formatText(Tr::tr("What is new or worse since %1:"), markdownText(revision)) << QString();
    }
    if (!picture.isEmpty()) {
        lines << formatText("![%1](%2)", Tr::tr("The most visible faults"),
                            QString(QUrl::toPercentEncoding(picture)))
              << QString();
    }
    if (skins.size() > 1) {
        lines << passedText(skins) << QString();
    } else if (!skins.isEmpty()) {
        lines << markdownDecisionOf(skins.first()) << QString();
    }
    lines << formatText("| %1 | %2 | %3 | %4 |", Tr::tr("Skin"), Tr::tr("Rules"), Tr::tr("Findings"),
                        Tr::tr("Review"))
          << "| --- | --- | --- | --- |";
    for (const SkinReport& skin : skins) {
        const Severity worst = worstOf(skin.findings);
        lines << formatText("| %1 | %2 %3 | %4 | %5 |", markdownText(skin.name, MarkdownPlace::TableCell),
                            signOf(worst == Severity::Note ? Severity::Off : worst), skin.verdict(),
                            problemTally(skin.findings), skin.progress.text());
    }
    const bool folds = skins.size() > 3;
    if (folds) {
        lines << QString() << formatText("<details><summary>%1</summary>", Tr::tr("Problems"));
    }
    for (const SkinReport& skin : skins) {
        const QStringList details = markdownDetailsOf(skin);
        if (!details.isEmpty() || (skins.size() > 1 && (!skin.required.isEmpty() || !skin.comment.isEmpty() ||
                                                        !skin.remark.isEmpty()))) {
            lines << QString() << formatText("### %1 (%2)", markdownText(skin.name), markdownText(skin.path))
                  << QString() << (skins.size() > 1 ? markdownDecisionOf(skin) << QString() : QStringList())
                  << details;
        }
    }
    return (lines.join('\n') + (folds ? "\n\n</details>\n" : "\n")).toUtf8();
}

} // namespace skinsmith
