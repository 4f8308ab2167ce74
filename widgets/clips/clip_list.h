#pragma once

#include "widgets/compare/compare_session.h"

#include <QListView>

namespace skinsmith {

/// Every clip with its status and a thumbnail that moves while the player plays.
class ClipList : public QListView {
    Q_OBJECT

public:
    /// The clips that differ from the version that is being compared are marked.
    explicit ClipList(const CompareSession& comparing, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {220, 400}; }

protected:
    /// Letters and digits are the window's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}
};

} // namespace skinsmith
