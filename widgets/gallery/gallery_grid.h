#pragma once

#include "widgets/gallery/gallery_model.h"

#include <QElapsedTimer>
#include <QListView>
#include <QTimer>

namespace skinsmith {

/// A card for each skin, on which its resting clip plays.
class GalleryGrid : public QListView {
    Q_OBJECT

public:
    GalleryGrid(Gallery& gallery, GalleryModel& model, QWidget* parent = nullptr);

    void setMoving(bool isMoving);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Repaints the pictures that have moved on.
    void advance();

    /// Those of the cards that are in view, or within `reach` of it.
    QList<int> rowsNear(int reach) const;

    Gallery& m_gallery;
    const GalleryModel& m_model;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_timeMs = 0;
    bool m_isMoving = true;
};

} // namespace skinsmith
