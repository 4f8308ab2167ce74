#include "widgets/common/form_dialog.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace skinsmith {

FormDialog::FormDialog(const QString& title, const QString& remark, const QString& verb, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_objection(new Banner(this)) {
    setWindowTitle(QString(title).remove("…"));
    setMinimumWidth(420);
    QLabel* explanation = makeLabel(remark, LabelLook::Quiet);
    explanation->setWordWrap(true);
    m_form->setVerticalSpacing(7);

    auto* buttons = new QDialogButtonBox;
    m_accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->addWidget(explanation);
    column->addLayout(m_form);
    column->addWidget(m_objection);
    column->addStretch();
    column->addWidget(buttons);
    explanation->setHidden(remark.isEmpty());
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    addOption(label, field);
    return field;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->addItems(choices);
    addOption(label, box);
    return box;
}

QSpinBox* FormDialog::addNumber(const QString& label, int value, int lowest, int highest,
                                const QString& suffix) {
    auto* spin = new QSpinBox;
    spin->setRange(lowest, highest);
    spin->setValue(value);
    spin->setSuffix(suffix);
    addOption(label, spin);
    return spin;
}

void FormDialog::addOption(const QString& label, QWidget* field) {
    if (!label.isEmpty()) {
        field->setAccessibleName(label);
    }
    // A row of controls must not take the focus itself.
    if (field->focusPolicy() == Qt::NoFocus && field->focusProxy() == nullptr) {
        const QList<QWidget*> parts = field->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        const auto first = std::ranges::find_if(
            parts, [](const QWidget* part) { return (part->focusPolicy() & Qt::TabFocus) != 0; });
        field->setFocusProxy(first == parts.end() ? nullptr : *first);
    }
    m_form->insertRow(m_form->rowCount() - (m_lastField != nullptr ? 1 : 0), label, field);
    if (m_lastOption != nullptr) {
        setTabOrder(m_lastOption, field);
    } else if (m_lastField == nullptr) {
        field->setFocus();
    }
    if (m_lastField != nullptr) {
        setTabOrder(field, m_lastField);
    }
    m_lastOption = field;
}

void FormDialog::standAside() {
    constexpr QPoint inset(-12, 80);
    setMinimumWidth(300);
    adjustSize();
    move(parentWidget()->window()->geometry().topRight() - QPoint(width(), 0) + inset);
}

void FormDialog::accept() {
    if (const Status done = m_attempt ? m_attempt() : Done{}) {
        QDialog::accept();
    } else {
        m_objection->showMessage(done.error().message);
        resize(width(), std::max(height(), sizeHint().height()));
    }
}

void FormDialog::reject() {
    if (m_holdsWork) {
        QMessageBox box(QMessageBox::NoIcon, windowTitle(), tr("Discard what you have done in this window?"),
                        QMessageBox::NoButton, this);
        const QPushButton* discard = box.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
        box.setDefaultButton(box.addButton(tr("&Go Back"), QMessageBox::RejectRole));
        box.exec();
        if (box.clickedButton() != discard) {
            return;
        }
    }
    QDialog::reject();
}

void FormDialog::addBody(QWidget* body, int stretch) {
    auto* column = qobject_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_objection), body, stretch);
}

void FormDialog::addLastRow(const QString& label, QLayout* row, QWidget* field) {
    field->setAccessibleName(label);
    m_form->addRow(label, row);
    m_lastField = field;
    field->setFocus();
}

} // namespace skinsmith
