#pragma once

#include "widgets/draw/draw_session.h"

class QAction;

namespace skinsmith {

/// Choosing a tool and its aids, shared by the menu, the tool strip and the options bar.
class ToolActions : public QObject {
    Q_OBJECT

public:
    explicit ToolActions(DrawSession& session, QObject* parent = nullptr);

    /// In the order of the strip.
    const QList<QAction*>& tools() const { return m_tools; }

    void choose(Tool tool);

    QAction* const smaller;
    QAction* const larger;
    QAction* const swapColours;
    QAction* const mirrorAcross;
    QAction* const mirrorDown;
    QAction* const wrap;
    QAction* const preview;
    QAction* const paintBehind;
    QAction* const dither;
    QAction* const paintSelectedFrames;

signals:
    /// Even if it was the tool already.
    void toolChosen(skinsmith::Tool tool);

private:
    DrawSession& m_session;
    QList<QAction*> m_tools;
};

} // namespace skinsmith
