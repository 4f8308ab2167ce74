#pragma once

#include "core/rules/inspect.h"

namespace skinsmith::cli {

constexpr int jsonVersion = 1;

/// What is kept of a skin once it has been judged: no pixels.
struct Verdict {
    QString path;
    QString formatId;
    QString contractId;
    QString contractPath;
    Findings findings;
    bool ok = false;
    /// For people only.
    QString remark;
    /// What its findings' files are relative to, from the repository's root; and the file to blame where they
    /// name none.
    QString folder;
    QString entry;
};

/// One line for GitHub.
struct Annotation {
    Severity severity = Severity::Error;
    /// Among its own skin's of that severity, from the most visible.
    int rank = 0;
    double prominence = 0;
    QByteArray line;
};

/// Grouped by rule, with a few examples of each unless `everyFinding`.
void printFindings(const Findings& findings, bool everyFinding = false);

/// Prints verdicts one by one as they arrive, so that a long run holds none of them.
class FindingsReport {
public:
    enum class Style { Summary, EveryFinding, Json, Sarif, GitHub };

    explicit FindingsReport(Style style);

    void add(const Verdict& verdict);
    /// For a file of a gallery's settings, which is not counted among the skins.
    void addSettings(const Verdict& verdict);
    void finish() const;
    bool allPassed() const { return m_passed == m_count && m_areSettingsSound; }

private:
    void print(const Verdict& verdict);

    Style m_style;
    int m_count = 0;
    int m_passed = 0;
    bool m_hasResults = false;
    bool m_areSettingsSound = true;
    /// These wait until the worst is known.
    QList<Annotation> m_annotations;
};

} // namespace skinsmith::cli
