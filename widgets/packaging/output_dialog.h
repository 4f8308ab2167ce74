#pragma once

#include "core/support/result.h"

#include <QDialog>

#include <optional>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace skinsmith {

class Banner;

/// Asks where a command should write, beneath the options that a subclass or the caller adds.
class OutputDialog : public QDialog {
    Q_OBJECT

public:
    OutputDialog(const QString& title, const QString& remark, const QString& suggestedPath,
                 QWidget* parent = nullptr);

    /// Absolute.
    QString path() const;
    void setPath(const QString& path);

    QLineEdit* addText(const QString& label, const QString& text);
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    void addOption(const QString& label, QWidget* field);

    /// Stays open, saying why, if there is an objection.
    void accept() override;

protected:
    virtual std::optional<Error> objection() const { return std::nullopt; }

private:
    void browse();

    Banner* m_objection;
    QFormLayout* m_form;
    QLineEdit* m_path;
    QWidget* m_lastOption = nullptr;
};

} // namespace skinsmith
