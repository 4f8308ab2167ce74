#pragma once

#include "widgets/review/review_session.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace skinsmith {

/// The contract's checklist for the selected clip, with its answers.
class ChecklistPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChecklistPanel(ReviewSession& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showItems();

    ReviewSession& m_session;
    QLabel* m_heading;
    QListWidget* m_items;
};

} // namespace skinsmith
