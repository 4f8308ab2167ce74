#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace skinsmith {

struct LenientJson {
    struct Leniency {
        qsizetype offset = 0;
        QString cause;
    };

    /// The same length and lines as the original, so positions still hold.
    QByteArray text;
    std::optional<Leniency> first;
};

/// Overwrites comments, trailing commas, NULs and stray non-UTF-8 bytes, and says which came first.
LenientJson blankOutLeniencies(const QByteArray& text);

} // namespace skinsmith
