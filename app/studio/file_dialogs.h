#pragma once

#include <QString>

class QWidget;

/// File dialogs that start where the last one of their kind ended. Each gives an empty path if cancelled.
namespace skinsmith {

enum class FileDialogPurpose { OpenSkin, Export, Setup };

QString lastFolder(FileDialogPurpose purpose);
void rememberFolderOf(FileDialogPurpose purpose, const QString& path);

QString askFileToOpen(QWidget* parent, FileDialogPurpose purpose, const QString& title,
                      const QString& filter);
QString askFolder(QWidget* parent, FileDialogPurpose purpose, const QString& title);
/// A name without an extension gets that of the chosen filter.
QString askFileToSave(QWidget* parent, FileDialogPurpose purpose, const QString& title, const QString& filter,
                      const QString& suggestedName);

} // namespace skinsmith
