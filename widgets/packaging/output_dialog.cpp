#include "widgets/packaging/output_dialog.h"

#include "widgets/common/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace skinsmith {

OutputDialog::OutputDialog(const QString& title, const QString& remark, const QString& suggestedPath,
                           QWidget* parent)
    : FormDialog(title, remark, tr("Write"), parent), m_path(new QLineEdit) {
    setMinimumWidth(540);
    setPath(suggestedPath);
    QAction* choose = makeAction(this, "choose-folder-that-it-goes-in",
                                 tr("Choose the folder that it goes in…"), Glyph::Open);
    connect(choose, &QAction::triggered, this, &OutputDialog::browse);
    addLastRow(tr("Write to"), makeRow({m_path, makeToolButton(choose)}), m_path);
    connect(m_path, &QLineEdit::textChanged, this,
            [this](const QString& text) { acceptButton()->setEnabled(!text.trimmed().isEmpty()); });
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

void OutputDialog::browse() {
    const QFileInfo current(path());
    const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), current.path());
    if (!folder.isEmpty()) {
        setPath(QDir(folder).filePath(current.fileName()));
    }
}

} // namespace skinsmith
