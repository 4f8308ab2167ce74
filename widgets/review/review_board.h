#pragma once

#include "widgets/compare/compare_session.h"
#include "widgets/review/review_session.h"

#include <QWidget>

namespace skinsmith {

/// Every clip playing at once, at a size that it is used at, on a light, a dark and a saturated ground.
class ReviewBoard : public QWidget {
    Q_OBJECT

public:
    ReviewBoard(ReviewSession& session, const CompareSession& comparing, QWidget* parent = nullptr);

signals:
    /// The user wants a closer look at the selected clip.
    void clipActivated();
};

} // namespace skinsmith
