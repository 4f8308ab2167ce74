#pragma once

#include "core/model/inspection.h"
#include "core/render/evidence.h"
#include "core/report/markup.h"
#include "core/report/required_changes.h"
#include "core/review/standing.h"
#include "core/stage/stage_pack.h"

namespace skinsmith {

/// What a report says of one skin. It holds no frames.
struct SkinReport {
    QString name;
    /// What the user would call it.
    QString path;
    /// "pet, smolforge".
    QString kind;
    Findings findings;
    ReviewProgress progress;
    /// For each clip with a stale verdict, or with a No and no verdict: its name, and what was said of it.
    QList<std::pair<QString, QString>> objections;
    /// Each note, and whether it is stale.
    QList<std::pair<ReviewNote, bool>> notes;
    /// What the reviewer said of the whole skin, as it is now.
    QString comment;
    QList<RequiredChange> required;
    QList<RequiredChange> advised;
    QString remark;
    QString command;
    /// Of its most visible problems, if a picture of them is wanted.
    QList<Exhibit> worst;
    /// Empty when only the summary is wanted.
    Html thumbnail;
    Html details;

    /// What the rules say: "Passes".
    QString verdict() const;
    /// What the rules and the reviewers say together.
    Standing standing() const;
    QString decision() const;
};

struct ReportSubject : Inspection {
    /// What its findings leave out.
    QString remark;
};

/// With no pack, it has no HTML. That needs a QGuiApplication.
SkinReport reportOn(const ReportSubject& inspection, const QString& givenPath, const StagePack* pack);

/// A class of the report's style sheet, and a sign, so that neither rests on colour alone.
Html chipOf(Severity weight, const QString& text);
Html chipOf(Standing standing, const QString& text);
QString signOf(Severity weight);

} // namespace skinsmith
