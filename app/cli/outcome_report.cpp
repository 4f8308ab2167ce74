#include "app/cli/outcome_report.h"

#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "core/base/text.h"

namespace skinsmith::cli {

Exit report(const Outcome& outcome) {
    if (outcome.didWork()) {
        printLine(inked(outcome.summary, Ink::Strong));
        for (const QString& detail : outcome.details) {
            printLine("  " + inked(detail));
        }
    } else {
        QString summary = outcome.summary;
        if (outcome.kind == Outcome::Kind::InTheWay) {
            summary =
                formatText(outcome.isPartial ? Tr::tr("%1 --force goes ahead anyway.")
                                             : Tr::tr("%1 Nothing was written; --force goes ahead anyway."),
                           summary);
        }
        printTrouble(summary);
        std::ranges::for_each(outcome.details, printTrouble);
    }
    printFindings(outcome.findings);
    return exitFor(outcome);
}

Exit exitFor(const Outcome& outcome) {
    switch (outcome.kind) {
    case Outcome::Kind::Done: return Exit::Done;
    case Outcome::Kind::ErrorsFound:
    case Outcome::Kind::Refused: return Exit::ErrorsFound;
    case Outcome::Kind::InTheWay:
    case Outcome::Kind::NotWritten: break;
    }
    return Exit::Trouble;
}

} // namespace skinsmith::cli
