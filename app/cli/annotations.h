#pragma once

#include "app/cli/findings_report.h"

namespace skinsmith::cli {

/// Findings in the forms that a code host shows on a pull request. Each group of like findings is one entry.

/// A SARIF 2.1.0 log is its opening, then results with commas between them, then its ending.
QByteArray sarifOpening();
QByteArrayList sarifResultsOf(const Verdict& verdict);
QByteArray sarifEnding();

/// GitHub's workflow commands, a line each.
QList<Annotation> githubAnnotationsOf(const Verdict& verdict);
/// GitHub shows only ten of each level, so each skin's worst comes before any skin's second.
QByteArray worstFirst(QList<Annotation> annotations);

} // namespace skinsmith::cli
