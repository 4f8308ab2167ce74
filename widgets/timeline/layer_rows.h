#pragma once

#include "core/documents/document_manager.h"
#include "core/edit/cel_edits.h"
#include "widgets/common/zoomable.h"

#include <QWidget>

namespace skinsmith {

/// Under the timeline's strip: a row for each of a project's layers, with a mark where it has a drawing. A
/// click chooses the layer and the frame. A drag moves a drawing, or with Ctrl copies it. The wheel scrolls.
class LayerRows : public QWidget {
    Q_OBJECT

public:
    static constexpr int rowHeight = 14;

    explicit LayerRows(DocumentManager& documents, QWidget* parent = nullptr);

    /// The layers' names, to stand on its left. The caller gives it a parent.
    QWidget* makeLegend();
    /// Empty if that row is scrolled out of sight.
    QRect boxOf(int layer, int step) const;

signals:
    void scrolled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Legend;

    struct Slot {
        int layer = 0;
        int step = 0;

        bool operator==(const Slot&) const = default;
    };

    std::optional<Slot> slotAt(QPointF point) const;
    CelRef celIn(Slot slot) const;
    /// From the top down.
    QList<Layer> shownLayers() const;
    void chooseLayerAt(int y);
    void scrollTo(int firstRow);
    void showActiveLayer();

    DocumentManager& m_documents;
    WheelSteps m_wheel;
    int m_firstRow = 0;
    /// These two are set while a drawing is dragged.
    std::optional<Slot> m_held;
    std::optional<Slot> m_target;
};

} // namespace skinsmith
