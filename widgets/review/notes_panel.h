#pragma once

#include "widgets/review/review_session.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace skinsmith {

/// Every note on the skin. Choosing one goes to its frame.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(ReviewSession& session, QWidget* parent = nullptr);

signals:
    void frameRevealed();

private:
    void showNotes();

    ReviewSession& m_session;
    QListWidget* m_list;
    QLabel* m_advice;
    QList<ReviewNote> m_notes;
    QStringList m_texts;
};

} // namespace skinsmith
