#pragma once

#include "app/studio/save_commands.h"

#include <QTabBar>

namespace skinsmith {

/// A tab for each open skin, shown when there are several.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    DocumentTabs(Document& document, SaveCommands& saving, QWidget* parent = nullptr);

private:
    void showCopies();

    Document& m_document;
};

} // namespace skinsmith
