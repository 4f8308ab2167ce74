#pragma once

#include "app/studio/workspace.h"
#include "core/formats/flatland/new_sheet.h"

namespace skinsmith {

/// Adding to a Flatland3 catalog, and choosing its content.
class SpriteCommands : public QObject {
    Q_OBJECT

public:
    SpriteCommands(Workspace& workspace, QWidget* window);

    QAction* const newSheet;
    QAction* const splitImage;
    QAction* const chooseContent;

    /// The open catalog if it can be written to, or else a new one.
    QString suggestedCatalog() const;
    void askForNewSheet(const QString& catalog) const;

private:
    void askToSplit();
    void askForContent();
    void write(const QString& title, const SheetRequest& request,
               const std::function<Outcome(const SheetRequest&)>& work) const;

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace skinsmith
