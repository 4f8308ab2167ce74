#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace skinsmith {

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

private:
    void browse();

    QFormLayout* m_form;
    QLineEdit* m_path;
    QWidget* m_lastOption = nullptr;
};

} // namespace skinsmith
