#pragma once

#include "core/base/result.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace skinsmith {

class Banner;

/// A few labelled fields over a button that says what will be done.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& remark, const QString& verb, QWidget* parent = nullptr);

    QLineEdit* addText(const QString& label, const QString& text);
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    QSpinBox* addNumber(const QString& label, int value, int lowest, int highest, const QString& suffix = {});
    void addOption(const QString& label, QWidget* field);

    /// Opens at its window's side, for a dialog whose effect shows on the canvas.
    void standAside();

    /// Runs when the button is pressed. If it fails, the dialog stays open and says why.
    void setAttempt(std::function<Status()> attempt) { m_attempt = std::move(attempt); }
    void accept() override;
    void reject() override;

protected:
    /// From now on it holds work that cancelling would lose, so that asks first.
    void noteWork() { m_holdsWork = true; }
    /// Stays below the options.
    void addLastRow(const QString& label, QLayout* row, QWidget* field);
    /// Below the form, at the full width.
    void addBody(QWidget* body, int stretch);
    QPushButton* acceptButton() const { return m_accept; }

private:
    QFormLayout* m_form;
    Banner* m_objection;
    QPushButton* m_accept = nullptr;
    QWidget* m_lastOption = nullptr;
    QWidget* m_lastField = nullptr;
    std::function<Status()> m_attempt;
    bool m_holdsWork = false;
};

} // namespace skinsmith
