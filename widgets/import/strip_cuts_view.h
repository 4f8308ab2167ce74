#pragma once

#include "core/import/clutter.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace skinsmith {

/// A raw strip with the cuts between its poses. A cut is dragged, a double click adds one and a right click
/// removes one; the arrow keys, Insert and Delete do the same. What was left out is boxed.
class StripCutsView : public QWidget {
    Q_OBJECT

public:
    explicit StripCutsView(QWidget* parent = nullptr);

    /// Only `area` of it is shown. A grid has no cuts.
    void setStrip(const QImage& strip, const QRect& area, const std::optional<QList<int>>& cuts,
                  const QList<Clutter>& clutter = {});
    QPoint placeOf(QPoint inStrip) const;
    /// In the view, for a column of the strip.
    int xOf(int column) const;

    QSize sizeHint() const override { return {800, 130}; }

signals:
    void cutsChanged(const QList<int>& cuts);
    /// Once it is clear that it was no double click.
    void clicked(QPoint inStrip);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect pictureBox() const;
    int columnAt(int x) const;
    /// −1 if there is none near.
    qsizetype cutAt(int x) const;
    void announce();

    QImage m_strip;
    QImage m_shown;
    QList<int> m_cuts;
    bool m_hasCuts = false;
    int m_top = 0;
    QList<Clutter> m_clutter;
    QTimer m_clickTimer;
    QPoint m_click;
    qsizetype m_current = -1;
    bool m_isDragging = false;
};

} // namespace skinsmith
