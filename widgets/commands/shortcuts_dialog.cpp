#include "widgets/commands/shortcuts_dialog.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>

namespace skinsmith {

namespace {

// Qt's own would wait a second for further keys.
class OneChordEdit : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        emit editingFinished();
    }
};

} // namespace

ShortcutsDialog::ShortcutsDialog(ActionRegistry& list, QWidget* parent)
    : QDialog(parent),
      m_list(list),
      m_picker(new CommandPicker(list, CommandPicker::Offers::All)),
      m_keys(new OneChordEdit),
      m_remark(makeLabel({}, LabelLook::Quiet)) {
    setWindowTitle(tr("Shortcuts"));
    m_keys->setAccessibleName(tr("New shortcut"));
    // It would take Tab for a shortcut, and so trap the focus. Enter in the list leads to it.
    m_keys->setFocusPolicy(Qt::ClickFocus);
    m_remark->setWordWrap(true);
    const auto button = [this](const QString& text, const auto& run) {
        auto* made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    };
    QPushButton* clear = button(tr("Remove"), [this] { showChange(m_list.bind(*m_picker->chosen(), {})); });
    QPushButton* usual = button(tr("Reset"), [this] { showChange(m_list.restore(*m_picker->chosen())); });
    QPushButton* allUsual = button(tr("Reset All"), [this] {
        m_list.restoreAll();
        showChange({});
    });
    connect(m_picker, &CommandPicker::choiceChanged, this, [=, this] {
        for (QWidget* control : std::initializer_list<QWidget*>{m_keys, clear, usual}) {
            control->setEnabled(m_picker->chosen().has_value());
        }
    });
    connect(m_picker, &CommandPicker::activated, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_keys, &QKeySequenceEdit::editingFinished, this, &ShortcutsDialog::takeKeys);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_picker, 1);
    column->addLayout(makeRow({makeLabel(tr("New shortcut")), m_keys, clear, usual}, 8));
    column->addWidget(m_remark);
    column->addLayout(makeRow({allUsual, nullptr, button(tr("Close"), &QDialog::accept)}, 8));
    resize(580, 520);
    showChange({});
}

void ShortcutsDialog::takeKeys() {
    if (m_keys->keySequence().isEmpty() || !m_picker->chosen()) {
        return;
    }
    const QKeySequence keys(m_keys->keySequence()[0]);
    m_keys->clear();
    if (keys == QKeySequence(Qt::Key_Escape) || keys == QKeySequence(Qt::Key_Tab)) {
        showChange({});
    } else if (m_list.isReserved(keys)) {
        showChange({});
        m_remark->setText(formatText(tr("%1 has a fixed use in one of the views. Choose other keys."),
                                     keys.toString(QKeySequence::NativeText)));
    } else {
        showChange(m_list.bind(*m_picker->chosen(), keys));
    }
}

void ShortcutsDialog::showChange(const QStringList& losers) {
    m_picker->refresh();
    m_picker->setFocus();
    m_remark->setText(losers.isEmpty() ? tr("Choose a command, press Enter, then press its new keys.")
                                       : formatText(tr("Taken from: %1"), losers.join("; ")));
}

} // namespace skinsmith
