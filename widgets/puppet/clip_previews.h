#pragma once

#include "core/playback/player.h"

#include <QWidget>

namespace skinsmith {

/// The clips of a skin side by side, playing and pausing with the player. The arrows choose among them.
class ClipPreviews : public QWidget {
    Q_OBJECT

public:
    ClipPreviews(const Player& player, const QString& accessibleName, QWidget* parent = nullptr);

    /// There is a title for each clip that is to be shown.
    void showClips(const Skin& skin, const QStringList& titles);
    void setChosen(int clip);
    QRect cardOf(int clip) const;

signals:
    void clipChosen(int clip);
    void pictureDropped(int clip, const QString& path);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    std::optional<int> clipAt(QPoint point) const;

    const Player& m_player;
    Skin m_skin;
    QStringList m_titles;
    int m_chosen = -1;
};

} // namespace skinsmith
