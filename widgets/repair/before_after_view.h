#pragma once

#include "core/rules/inspect.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace skinsmith {

/// One clip of two versions of a skin, playing side by side.
class BeforeAfterView : public QWidget {
    Q_OBJECT

public:
    explicit BeforeAfterView(QWidget* parent = nullptr);

    /// Either may lack the clip.
    void setVersions(const Inspection& before, const Inspection& after);
    /// With no `step`, it plays.
    void setClip(const QString& name, std::optional<int> step);
    void setGround(const QColor& ground);

    QSize sizeHint() const override { return {800, 440}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::optional<FrameRef> frameOf(const Skin& skin) const;
    void paintVersion(QPainter& painter, const QRect& pane, const Inspection& version,
                      const QString& title) const;

    Inspection m_before;
    Inspection m_after;
    QString m_clip;
    std::optional<int> m_step;
    QColor m_ground{0x16, 0x15, 0x1a};
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace skinsmith
