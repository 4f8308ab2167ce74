#pragma once

#include "core/model/finding.h"

#include <QStringList>

namespace skinsmith {

/// What came of a command, in the words that the command line prints and the studio shows.
struct Outcome {
    enum class Kind {
        Done,
        /// It did its work, and found errors.
        ErrorsFound,
        /// The skin's errors kept it from doing anything.
        Refused,
        /// It would have replaced somebody's files. Forcing it gets past this.
        InTheWay,
        NotWritten,
    };

    Kind kind = Kind::Done;
    QString summary;
    QStringList details;
    Findings findings;
    /// It wrote some of its results, though not all.
    bool isPartial = false;

    bool didWork() const { return kind == Kind::Done || kind == Kind::ErrorsFound; }

    static Outcome notWritten(const Error& error) { return {Kind::NotWritten, error.message}; }
    static Outcome inTheWay(const Error& error) { return {Kind::InTheWay, error.message}; }
};

} // namespace skinsmith
