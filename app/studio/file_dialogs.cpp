#include "app/studio/file_dialogs.h"

#include "core/support/names.h"

#include <QFileDialog>
#include <QSettings>

namespace skinsmith {
namespace {

constexpr Names<Errand, 3> errandKeys{{{Errand::OpenSkin, "folders/open"},
                                       {Errand::Export, "folders/export"},
                                       {Errand::Setup, "folders/setup"}}};

QString runDialog(QFileDialog& dialog, Errand errand, const QString& suggestedName = {}) {
    dialog.setDirectory(lastFolder(errand));
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    rememberFolderOf(errand, path);
    return path;
}

} // namespace

QString lastFolder(Errand errand) {
    return QSettings().value(nameOf(errand, errandKeys), QDir::currentPath()).toString();
}

void rememberFolderOf(Errand errand, const QString& path) {
    QSettings().setValue(nameOf(errand, errandKeys), QFileInfo(path).absolutePath());
}

QString askFileToOpen(QWidget* parent, Errand errand, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runDialog(dialog, errand);
}

QString askFolder(QWidget* parent, Errand errand, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return runDialog(dialog, errand);
}

QString askFileToSave(QWidget* parent, Errand errand, const QString& title, const QString& filter,
                      const QString& suggestedName) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section('.', -1).chopped(1));
    });
    return runDialog(dialog, errand, suggestedName);
}

} // namespace skinsmith
