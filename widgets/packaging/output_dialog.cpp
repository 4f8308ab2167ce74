#include "widgets/packaging/output_dialog.h"

#include "widgets/common/controls.h"

#include "widgets/common/banner.h"
#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace skinsmith {

OutputDialog::OutputDialog(const QString& title, const QString& remark, const QString& suggestedPath,
                           QWidget* parent)
    : QDialog(parent), m_objection(new Banner(this)), m_form(new QFormLayout), m_path(new QLineEdit) {
    setWindowTitle(QString(title).remove("…"));
    setMinimumWidth(540);
    QLabel* explanation = makeLabel(remark, LabelLook::Quiet);
    explanation->setWordWrap(true);
    m_path->setAccessibleName(tr("Write to"));
    setPath(suggestedPath);
    QAction* choose = makeAction(this, tr("Choose the folder that it goes in…"), Glyph::Open);
    connect(choose, &QAction::triggered, this, &OutputDialog::browse);
    m_form->setVerticalSpacing(7);
    m_form->addRow(tr("Write to"), makeRow({m_path, makeToolButton(choose)}));

    auto* buttons = new QDialogButtonBox;
    QPushButton* write = buttons->addButton(tr("Write"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    write->setDefault(true);
    connect(m_path, &QLineEdit::textChanged, write,
            [write](const QString& text) { write->setEnabled(!text.trimmed().isEmpty()); });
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
    m_path->setFocus();
}

void OutputDialog::accept() {
    if (const std::optional<Error> error = objection()) {
        m_objection->showMessage(error->message);
    } else {
        QDialog::accept();
    }
}

QString OutputDialog::path() const {
    QString typed = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (typed.startsWith("~/")) {
        typed.replace(0, 1, QDir::homePath());
    }
    return QDir::cleanPath(QFileInfo(typed).absoluteFilePath());
}

void OutputDialog::setPath(const QString& path) {
    m_path->setText(QDir::toNativeSeparators(path));
}

QLineEdit* OutputDialog::addText(const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    addOption(label, field);
    return field;
}

QComboBox* OutputDialog::addChoice(const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->addItems(choices);
    addOption(label, box);
    return box;
}

void OutputDialog::addOption(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    m_form->insertRow(m_form->rowCount() - 1, label, field);
    if (m_lastOption != nullptr) {
        setTabOrder(m_lastOption, field);
    }
    setTabOrder(field, m_path);
    m_lastOption = field;
}

void OutputDialog::browse() {
    const QFileInfo current(path());
    const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), current.path());
    if (!folder.isEmpty()) {
        setPath(QDir(folder).filePath(current.fileName()));
    }
}

} // namespace skinsmith
