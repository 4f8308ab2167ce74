#pragma once

#include "app/studio/save_commands.h"

#include <QTabBar>

namespace skinsmith {

/// A tab for each open skin, shown when there are several.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    DocumentTabs(Workspace& workspace, SaveCommands& saving, QWidget* parent = nullptr);

private:
    void showCopies();

    /// The gallery has the first tab while it is open.
    int firstCopy() const { return m_gallery.isOpen() ? 1 : 0; }

    DocumentManager& m_documents;
    Gallery& m_gallery;
};

} // namespace skinsmith
