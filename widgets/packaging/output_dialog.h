#pragma once

#include "widgets/common/form_dialog.h"

namespace skinsmith {

/// Asks where a command should write, beneath the options that a subclass or the caller adds.
class OutputDialog : public FormDialog {
    Q_OBJECT

public:
    OutputDialog(const QString& title, const QString& remark, const QString& suggestedPath,
                 QWidget* parent = nullptr);

    /// Absolute.
    QString path() const;
    void setPath(const QString& path);

private:
    void browse();

    QLineEdit* m_path;
};

} // namespace skinsmith
