#pragma once

#include "core/base/result.h"

namespace skinsmith {

/// Why a file gave nothing. The caller knows which name to put before `cause`.
struct ReadFailure {
    enum class Kind { Unreadable, TooLarge, Syntax };

    Kind kind = Kind::Unreadable;
    QString cause;
    int line = 0; ///< From 1; 0 when the cause has no place in the text.
};

template <typename Value>
using ReadResult = Result<Value, ReadFailure>;

/// "file:line: cause", or "file: cause" without a line.
Error errorIn(const QString& file, const QString& cause, int line = 0);

} // namespace skinsmith
