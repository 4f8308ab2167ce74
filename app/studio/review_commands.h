#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

class FindingsTree;

/// Waivers for the chosen findings, and choosing a version to compare with.
class ReviewCommands : public QObject {
    Q_OBJECT

public:
    ReviewCommands(Workspace& workspace, const FindingsTree& findings, QWidget* window);

    QList<QAction*> versionSources() const {
        return {compareWithFile, compareWithFolder, compareWithSaved, compareWithGit, compareWithRevision};
    }

    QAction* const waive;
    QAction* const unwaive;
    QAction* const hasNoEmblem;
    QAction* const compareWithFile;
    QAction* const compareWithFolder;
    QAction* const compareWithSaved;
    QAction* const compareWithGit;
    QAction* const compareWithRevision;

private:
    void addDecisions(ReviewSession& review, QWidget* window);
    void connectComparing(Workspace& workspace, QWidget* window);
};

} // namespace skinsmith
