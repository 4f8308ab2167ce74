#pragma once

#include "widgets/terminal/agent_session.h"

#include <QWidget>

namespace skinsmith {

/// The selected frame as a terminal shows it: at true size beside a mock prompt, or enlarged.
/// Under the mouth check the enlargement shows what talking changes, and a drag marks the mouth.
class TerminalView : public QWidget {
    Q_OBJECT

public:
    TerminalView(DocumentManager& documents, AgentSession& session, QWidget* parent = nullptr);

    QRect trueSizeBox() const;
    QRect enlargedBox() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool checksMouth() const;
    QPoint pixelAt(QPoint point) const;
    void paintPrompt(QPainter& painter, const QColor& ink) const;
    void paintMouthCheck(QPainter& painter) const;

    DocumentManager& m_documents;
    AgentSession& m_session;
    QPoint m_dragStart;
    std::optional<QRect> m_draggedMouth;
};

} // namespace skinsmith
