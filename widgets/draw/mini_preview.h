#pragma once

#include "widgets/draw/draw_session.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace skinsmith {

/// The clip, small and playing on a clock of its own, with the stroke that is being drawn. It shows while a
/// tool other than the hand is chosen.
class MiniPreview : public QWidget {
    Q_OBJECT

public:
    explicit MiniPreview(DrawSession& session, QWidget* parent = nullptr);

    /// Needs a skin.
    FrameRef shownFrame() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    DrawSession& m_session;
    QElapsedTimer m_clock;
    /// Started by each painting, so it stops by itself while nothing of it shows.
    QTimer m_nextStep;
};

} // namespace skinsmith
