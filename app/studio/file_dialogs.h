#pragma once

#include <QString>

class QWidget;

/// File dialogs that start where the last one of their kind ended. Each gives an empty path if cancelled.
namespace skinsmith {

enum class Errand { OpenSkin, Export, Setup };

QString lastFolder(Errand errand);
void rememberFolderOf(Errand errand, const QString& path);

QString askFileToOpen(QWidget* parent, Errand errand, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, Errand errand, const QString& title);
/// A name without an extension gets that of the chosen filter.
QString askFileToSave(QWidget* parent, Errand errand, const QString& title, const QString& filter,
                      const QString& suggestedName);

} // namespace skinsmith
