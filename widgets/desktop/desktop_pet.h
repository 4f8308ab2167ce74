#pragma once

#include "core/documents/document.h"
#include "core/playback/pet_life.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace skinsmith {

/// An open skin in a small window of its own shape, above the others. It closes with its document.
class DesktopPet : public QWidget {
    Q_OBJECT

public:
    explicit DesktopPet(const Document& document);

    FrameRef frame() const { return m_frame; }
    /// Under Wayland, a program can neither place a window nor see the pointer outside one.
    static bool canBePlaced();

protected:
    void closeEvent(QCloseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double nowMs() const { return static_cast<double>(m_clock.elapsed()); }
    void takeSkin();
    void addMenuActions();
    void setShownWidth(int width);
    void moveBy(QPoint step);
    void tick();
    void showFrame(FrameRef frame);

    const Document& m_document;
    QMetaObject::Connection m_following;
    PetLife m_life;
    QElapsedTimer m_clock;
    QTimer m_ticker;
    FrameRef m_frame;
    QImage m_picture;
    int m_width = 0;
    QPoint m_grip;
};

} // namespace skinsmith
