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
};

/// Grouped by rule, with a few examples of each unless `everyFinding`.
void printFindings(const Findings& findings, bool everyFinding = false);

/// Prints verdicts one by one as they arrive, so that a long run holds none of them.
class FindingsReport {
public:
    enum class Style { Summary, EveryFinding, Json };

    explicit FindingsReport(Style style);

    void add(const Verdict& verdict);
    void finish() const;
    bool allPassed() const { return m_passed == m_count; }

private:
    Style m_style;
    int m_count = 0;
    int m_passed = 0;
};

} // namespace skinsmith::cli
