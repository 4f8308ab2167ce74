#pragma once

#include "app/studio/workspace.h"

#include <QPointer>

namespace skinsmith {

class GalleryPage;

/// Opens a folder of many skins as the gallery, and goes to and fro between it and its skins.
class GalleryCommands : public QObject {
    Q_OBJECT

public:
    GalleryCommands(Workspace& workspace, QWidget* window);

    QAction* const show;
    QAction* const nextSkin;
    QAction* const previousSkin;
    QAction* const report;
    QAction* const onlyChanged;
    QAction* const repairSelected;
    QAction* const waiveSelected;
    /// The caller gives it a parent.
    GalleryPage* const page;

private:
    void connectSelection(QWidget* window);
    void askWhatChanged(QWidget* window);
    void visit(const QString& path);
    void takeVisitor(Document& document);

    Workspace& m_workspace;
    QString m_awaited;
    /// While only what has changed is shown: since which revision.
    QString m_revision;
    /// The tab that was last opened from the gallery. The next takes its place, unless it has unsaved
    /// changes.
    QPointer<Document> m_visitor;
};

} // namespace skinsmith
