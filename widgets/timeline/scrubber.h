#pragma once

#include "core/documents/document_manager.h"
#include "widgets/common/zoomable.h"
#include "widgets/timeline/strip_drag.h"
#include "widgets/timeline/strip_geometry.h"

#include <QWidget>

namespace skinsmith {

/// The scrubber. It handles input; StripGeometry places things and paintStrip() draws them.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(DocumentManager& documents, QWidget* parent = nullptr);

    /// Needs a skin.
    StripGeometry stripGeometry() const;

signals:
    void playheadMoved(int x);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Clip& clip() const;
    /// Ctrl takes one step in or out, and Shift reaches from the present one.
    void extendSelection(int step, Qt::KeyboardModifiers modifiers);
    void showFrame();
    void movePlayhead();
    QString toolTipAt(int x) const;

    DocumentManager& m_documents;
    WheelSteps m_wheel;
    int m_playheadX = 0;
    std::optional<StripDrag> m_drag;
    bool m_isScrubbing = false;
};

} // namespace skinsmith
