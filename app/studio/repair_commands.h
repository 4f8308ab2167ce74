#pragma once

#include "app/studio/workspace.h"
#include "core/import/raw_art.h"

#include <QHash>

namespace skinsmith {

class FindingsTree;
class SourceWatcher;

/// From raw art to a passing skin: briefs, importing, conforming and fixes.
class RepairCommands : public QObject {
    Q_OBJECT

public:
    RepairCommands(Workspace& workspace, const FindingsTree& findings, QWidget* window);

    QAction* const writeBrief;
    QAction* const importFile;
    QAction* const importFolder;
    QAction* const importVideo;
    QAction* const changeImport;
    QAction* const importLinked;
    QAction* const unlink;
    QAction* const repair;
    QAction* const conform;
    QAction* const fix;
    QAction* const fixLosslessly;

private:
    void selectPixelsOf(Findings findings);
    void askForBrief();
    void askForVideo();
    void readSource(const QString& path);
    void askToImport(const QString& source, const Result<RawArt>& art);
    void watchSourceOf(Document& document);
    /// Null while nothing is showing.
    SourceWatcher* watcher() const;
    void showAvailability();

    Workspace& m_workspace;
    DocumentManager& m_documents;
    QWidget* m_window;
    /// Each belongs to its document.
    QHash<const Document*, SourceWatcher*> m_watchers;
};

} // namespace skinsmith
