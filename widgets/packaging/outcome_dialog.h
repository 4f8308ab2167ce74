#pragma once

#include "core/model/outcome.h"

#include <QDialog>

class QDialogButtonBox;

namespace skinsmith {

/// Shows what came of a command, without blocking the window. It deletes itself when closed.
class OutcomeDialog : public QDialog {
    Q_OBJECT

public:
    OutcomeDialog(const QString& title, const Outcome& outcome, QWidget* parent = nullptr);

    /// Adds a button that accepts the dialog.
    void offer(const QString& text);

    const Outcome& outcome() const { return m_outcome; }

private:
    Outcome m_outcome;
    QDialogButtonBox* m_buttons;
};

} // namespace skinsmith
