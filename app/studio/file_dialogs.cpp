#include "app/studio/file_dialogs.h"

#include "core/base/names.h"

#include <QFileDialog>
#include <QSettings>

namespace skinsmith {
namespace {

constexpr Names<FileDialogPurpose, 3> folderKeys{{{FileDialogPurpose::OpenSkin, "folders/open"},
                                                  {FileDialogPurpose::Export, "folders/export"},
                                                  {FileDialogPurpose::Setup, "folders/setup"}}};

QString runDialog(QFileDialog& dialog, FileDialogPurpose purpose, const QString& suggestedName = {}) {
    dialog.setDirectory(lastFolder(purpose));
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    rememberFolderOf(purpose, path);
    return path;
}

} // namespace

QString lastFolder(FileDialogPurpose purpose) {
    return QSettings().value(nameOf(purpose, folderKeys), QDir::currentPath()).toString();
}

void rememberFolderOf(FileDialogPurpose purpose, const QString& path) {
    QSettings().setValue(nameOf(purpose, folderKeys), QFileInfo(path).absolutePath());
}

QString askFileToOpen(QWidget* parent, FileDialogPurpose purpose, const QString& title,
                      const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runDialog(dialog, purpose);
}

QString askFolder(QWidget* parent, FileDialogPurpose purpose, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return runDialog(dialog, purpose);
}

QString askFileToSave(QWidget* parent, FileDialogPurpose purpose, const QString& title, const QString& filter,
                      const QString& suggestedName) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectNameFilter(dialog.nameFilters().filter("*." + dialog.defaultSuffix()).value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section('.', -1).chopped(1));
    });
    return runDialog(dialog, purpose, suggestedName);
}

} // namespace skinsmith
