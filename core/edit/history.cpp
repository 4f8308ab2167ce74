#include "core/edit/history.h"

namespace skinsmith {

namespace {

struct HistoryStep {
    QString text;
    qsizetype bytes = 0;
    std::function<void(bool)> apply;
};

class UndoStep final : public QUndoCommand {
public:
    enum class State { ToDo, Done };

    UndoStep(std::shared_ptr<HistoryStep> own, State state)
        : QUndoCommand(own->text), step(std::move(own)), m_state(state) {}

    void redo() override {
        if (std::exchange(m_state, State::Done) == State::ToDo) {
            step->apply(true);
        }
    }

    void undo() override {
        m_state = State::ToDo;
        step->apply(false);
    }

    const std::shared_ptr<HistoryStep> step;

private:
    State m_state;
};

const std::shared_ptr<HistoryStep>& stepOf(const QUndoStack& stack, int index) {
    return static_cast<const UndoStep*>(stack.command(index))->step;
}

} // namespace

void History::add(const QString& text, qsizetype bytes, const std::function<void(bool)>& apply) {
    push(std::make_unique<UndoStep>(std::make_shared<HistoryStep>(HistoryStep{text, bytes, apply}),
                                    UndoStep::State::ToDo)
             .release());
    if (this->bytes() > m_limit) {
        forgetOldest();
    }
    emit stepAdded();
}

qsizetype History::bytes() const {
    qsizetype total = 0;
    for (int index = 0; index < count(); ++index) {
        total += stepOf(*this, index)->bytes;
    }
    return total;
}

/// Qt cannot take steps off the bottom, so the stack is built again. Some room is left, to make that rare.
void History::forgetOldest() {
    QList<std::shared_ptr<HistoryStep>> kept;
    qsizetype total = 0;
    for (int index = count() - 1; index >= 0; --index) {
        total += stepOf(*this, index)->bytes;
        if (total > m_limit * 7 / 8 && !kept.isEmpty()) {
            break;
        }
        kept.prepend(stepOf(*this, index));
    }
    clear();
    for (const std::shared_ptr<HistoryStep>& step : std::as_const(kept)) {
        push(std::make_unique<UndoStep>(step, UndoStep::State::Done).release());
    }
}

} // namespace skinsmith
