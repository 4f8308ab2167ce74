#pragma once

#include "core/base/limits.h"

#include <QUndoStack>

#include <memory>

namespace skinsmith {

/// One change that can be taken back.
class UndoStep {
public:
    enum class Direction { First, Undo, Redo };

    UndoStep() = default;
    virtual ~UndoStep() = default;
    Q_DISABLE_COPY_MOVE(UndoStep)

    virtual void apply(Direction direction) = 0;
    /// About how much memory it holds.
    virtual qsizetype bytes() const { return 0; }
};

/// An undo stack that forgets its oldest steps once they take too much memory. It always keeps the latest.
class History : public QUndoStack {
    Q_OBJECT

public:
    static constexpr qsizetype usualLimit = 192 * limits::megabyte;

    /// Takes the step, and remembers it.
    void add(const QString& text, std::shared_ptr<UndoStep> step);
    const UndoStep& stepAt(int index) const;
    qsizetype bytes() const;

    void setMemoryLimit(qsizetype bytes) { m_limit = bytes; }

signals:
    void stepAdded();

private:
    void forgetOldest();

    qsizetype m_limit = usualLimit;
};

} // namespace skinsmith
