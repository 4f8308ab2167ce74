#pragma once

#include "widgets/carry/carry_session.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace skinsmith {

class PinView;

/// Every frame that a layer is carried to, the doubtful ones first, beside the chosen one with its pin.
class CarryBoard : public QWidget {
    Q_OBJECT

public:
    explicit CarryBoard(CarrySession& session, QWidget* parent = nullptr);

private:
    QWidget* makeChosenPane();
    /// The order stays while the board is open, so that a corrected frame does not jump away.
    void listFrames();
    void showFrames();
    void showChosen();
    void previewPin(QPointF point);
    /// Nothing while none is listed.
    std::optional<int> chosenFrame() const;

    CarrySession& m_session;
    DocumentManager& m_documents;
    /// The ids of the frames, in the order of the list.
    QList<int> m_frames;
    /// A step that shows each.
    QMap<int, FrameRef> m_steps;
    QLabel* m_tally;
    QComboBox* m_kind;
    QListWidget* m_list;
    PinView* m_view;
    PinView* m_source;
    QLabel* m_advice;
    QPushButton* m_leave;
    QPushButton* m_again;
};

} // namespace skinsmith
