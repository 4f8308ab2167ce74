#pragma once

#include "widgets/commands/command_picker.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;

namespace skinsmith {

/// Gives commands other keys. Each change holds at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(ActionRegistry& list, QWidget* parent = nullptr);

private:
    void takeKeys();
    void showChange(const QStringList& losers);

    ActionRegistry& m_list;
    CommandPicker* m_picker;
    QKeySequenceEdit* m_keys;
    QLabel* m_remark;
};

} // namespace skinsmith
