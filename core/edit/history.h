#pragma once

#include "core/base/limits.h"

#include <QUndoStack>

#include <functional>
#include <memory>

namespace skinsmith {

/// An undo stack that forgets its oldest steps once they take too much memory. It always keeps the latest.
class History : public QUndoStack {
    Q_OBJECT
public:
    static constexpr qsizetype usualLimit = 192 * limits::megabyte;

    /// `apply` is told whether it is to do the step or to undo it, and holds about `bytes` of memory.
    void add(const QString& text, qsizetype bytes, const std::function<void(bool forward)>& apply);
    qsizetype bytes() const;
    void setMemoryLimit(qsizetype bytes) { m_limit = bytes; }

signals:
    void stepAdded();

private:
    void forgetOldest();

    qsizetype m_limit = usualLimit;
};

} // namespace skinsmith
