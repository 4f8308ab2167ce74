#pragma once

#include "core/documents/document_manager.h"

#include <QListView>

namespace skinsmith {

/// Every clip with its status and a thumbnail that moves while the player plays.
class ClipList : public QListView {
    Q_OBJECT

public:
    explicit ClipList(DocumentManager& documents, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {220, 400}; }

protected:
    /// Letters and digits are the window's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}
};

} // namespace skinsmith
