#pragma once

#include "widgets/stage/stage_view.h"

#include <QWidget>

namespace skinsmith {

/// Lies over the stage's picture. The character and the props are dragged, scaled and flipped on it, and a
/// double click edits the words.
class StageHandles : public QWidget {
    Q_OBJECT

public:
    StageHandles(DocumentManager& documents, StageSession& session, StageView& view);

    /// In the view. They are empty while nothing is chosen.
    QRectF scaleHandle() const;
    QRectF flipHandle() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Thing {
        enum class Kind { Character, OwnProp, AddedProp };

        Kind kind = Kind::Character;
        int added = 0;

        bool operator==(const Thing&) const = default;
    };

    /// In the stage's pixels.
    struct Outline {
        Thing thing;
        QRectF box;
        QPointF foot;
        std::function<bool(QPointF)> covers;
    };

    struct Drag {
        QPointF start;
        QPointF foot;
        Adjustment before;
        bool scales = false;
        int gesture = 0;
    };

    /// From the front to the back.
    QList<Outline> outlines() const;
    std::optional<Outline> chosenOutline() const;
    void chooseAt(QPointF point);
    Adjustment& adjustmentIn(StageSetup& setup) const;
    void adjust(const std::function<void(Adjustment&)>& change, int gesture = 0);
    void removeChosen();
    void editWords(const QRectF& box, std::optional<QString> StageTexts::* custom, const QString& text);
    /// Nothing for a key that means nothing here.
    std::function<void()> responseTo(const QKeyEvent& key);

    DocumentManager& m_documents;
    StageSession& m_session;
    StageView& m_view;
    std::optional<Thing> m_chosen;
    std::optional<Drag> m_drag;
};

} // namespace skinsmith
