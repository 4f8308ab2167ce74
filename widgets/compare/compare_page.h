#pragma once

#include "widgets/compare/compare_view.h"

namespace skinsmith {

/// The comparison under its modes; or, until there is another version, the ways to choose one.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(CompareSession& session, const QList<QAction*>& sources, QWidget* parent = nullptr);

    CompareView* const view;
};

} // namespace skinsmith
