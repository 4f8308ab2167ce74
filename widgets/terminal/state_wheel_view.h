#pragma once

#include "widgets/terminal/agent_session.h"

#include <QWidget>

namespace skinsmith {

/// The seven states in a ring, each moving as it would at this tier. A click or an arrow key picks one.
class StateWheelView : public QWidget {
    Q_OBJECT

public:
    StateWheelView(DocumentManager& documents, AgentSession& session, QWidget* parent = nullptr);

    QRect boxOf(AgentState state) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double radius() const;
    QList<FrameRef> framesShown() const;

    DocumentManager& m_documents;
    AgentSession& m_session;
    QList<FrameRef> m_painted;
};

} // namespace skinsmith
