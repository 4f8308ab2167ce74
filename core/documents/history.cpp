#include "core/documents/history.h"

#include <optional>

namespace skinsmith {
namespace {

using Direction = UndoStep::Direction;

class StepCommand final : public QUndoCommand {
public:
    /// Qt redoes a command as it is pushed. That does `onPush`, if anything.
    StepCommand(const QString& text, std::shared_ptr<UndoStep> own, std::optional<Direction> onPush)
        : QUndoCommand(text), step(std::move(own)), m_nextRedo(onPush) {}

    void redo() override {
        if (const std::optional<Direction> direction = std::exchange(m_nextRedo, Direction::Redo)) {
            step->apply(*direction);
        }
    }

    void undo() override { step->apply(Direction::Undo); }

    const std::shared_ptr<UndoStep> step;

private:
    std::optional<Direction> m_nextRedo;
};

const std::shared_ptr<UndoStep>& stepOf(const QUndoStack& stack, int index) {
    return static_cast<const StepCommand*>(stack.command(index))->step;
}

} // namespace

void History::add(const QString& text, std::shared_ptr<UndoStep> step) {
    push(std::make_unique<StepCommand>(text, std::move(step), Direction::First).release());
    if (bytes() > m_limit) {
        forgetOldest();
    }
    emit stepAdded();
}

const UndoStep& History::stepAt(int index) const {
    return *stepOf(*this, index);
}

qsizetype History::bytes() const {
    qsizetype total = 0;
    for (int index = 0; index < count(); ++index) {
        total += stepOf(*this, index)->bytes();
    }
    return total;
}

/// Qt cannot take steps off the bottom, so the stack is built again. Some room is left, to make that rare.
void History::forgetOldest() {
    QList<std::pair<QString, std::shared_ptr<UndoStep>>> kept;
    qsizetype total = 0;
    for (int index = count() - 1; index >= 0; --index) {
        total += stepOf(*this, index)->bytes();
        if (total > m_limit * 7 / 8 && !kept.isEmpty()) {
            break;
        }
        kept.prepend({text(index), stepOf(*this, index)});
    }
    clear();
    for (const auto& [name, step] : std::as_const(kept)) {
        push(std::make_unique<StepCommand>(name, step, std::nullopt).release());
    }
}

} // namespace skinsmith
