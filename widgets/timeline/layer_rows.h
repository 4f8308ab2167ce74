#pragma once

#include "core/documents/document_manager.h"
#include "widgets/common/zoomable.h"

#include <QWidget>

namespace skinsmith {

/// Under the timeline's strip: a row for each of a project's layers, with a mark where it has a drawing. A
/// click chooses the layer and the frame. The wheel scrolls.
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
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Legend;

    /// From the top down.
    QList<Layer> shownLayers() const;
    void chooseLayerAt(int y);
    void scrollTo(int firstRow);
    void showActiveLayer();

    DocumentManager& m_documents;
    WheelSteps m_wheel;
    int m_firstRow = 0;
};

} // namespace skinsmith
