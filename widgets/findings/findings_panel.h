#pragma once

#include "widgets/findings/findings_tree.h"

#include <QWidget>

namespace skinsmith {

/// The findings under a text filter and a switch for each severity.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(DocumentManager& documents, QWidget* parent = nullptr);

    FindingsTree& tree() const { return *m_tree; }
    /// For the chosen findings. Each has a button under the list while it is enabled.
    void addCommands(const QList<QAction*>& commands);

    QSize sizeHint() const override { return {300, 260}; }

private:
    QWidget* makeSeveritySwitch(DocumentManager& documents, Severity severity);

    FindingsModel* m_model;
    FindingsTree* m_tree;
    FindingsFilter m_filter;
};

} // namespace skinsmith
