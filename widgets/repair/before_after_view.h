#pragma once

#include "core/rules/inspect.h"
#include "widgets/canvas/viewport.h"
#include "widgets/common/zoomable.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace skinsmith {

/// One clip of two versions of a skin, playing side by side. The wheel zooms both, a drag pans them, and a
/// double click fits them.
class BeforeAfterView : public QWidget {
    Q_OBJECT

public:
    explicit BeforeAfterView(QWidget* parent = nullptr);

    /// Either may lack the clip.
    void setVersions(const Inspection& before, const Inspection& after);
    /// With no `step`, it plays.
    void setClip(const QString& name, std::optional<int> step);
    void setGround(const QColor& ground);

    const Viewport& viewport() const { return m_viewport; }
    QSize sizeHint() const override { return {800, 440}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::optional<FrameRef> frameOf(const Skin& skin) const;
    void paintVersion(QPainter& painter, const QRect& pane, const Inspection& version,
                      const QString& title) const;

    /// The left one, or the only one. The captions are above it.
    QRect firstPane() const;

    Viewport m_viewport;
    WheelSteps m_wheel;
    QPointF m_pointer;
    Inspection m_before;
    Inspection m_after;
    QString m_clip;
    std::optional<int> m_step;
    QColor m_ground{0x16, 0x15, 0x1a};
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace skinsmith
