#pragma once

#include "core/bake/master_picture.h"
#include "core/documents/document_manager.h"
#include "core/edit/cel_edits.h"
#include "core/edit/floating.h"
#include "widgets/draw/tool_options.h"

#include <variant>

namespace skinsmith {

/// New pixels, each of the size of its frame's drawing area.
using CelChanges = QMap<CelRef, QImage>;

/// A transform of the selection, or one pull of a warp.
using Reshaping = std::variant<QTransform, Pull>;

/// What the tools share: their options, the selection, and what is being drawn but is not in the skin yet.
/// Everything here but the options needs the document to have a skin.
class DrawSession : public QObject {
    Q_OBJECT

public:
    explicit DrawSession(DocumentManager& shown, QObject* parent = nullptr);

    DocumentManager& documents;
    Observable<ToolOptions> options;
    Observable<Colours> colours;
    /// Where the clone brush copies from, in the drawing area. Its first stroke fixes how far that is from
    /// it.
    std::optional<QPoint> cloneSource;
    std::optional<QPoint> cloneOffset;

    int frameIndex() const { return documents.skin().poolIndexOf(documents.player().frame()); }
    const Frame& frame() const { return documents.skin().frames[frameIndex()]; }

    int frameId() const { return documents.baked().frameIds[frameIndex()]; }

    /// Tools work in its pixels, and so do the selection and the pivot.
    DrawingArea area() const { return drawingAreaOf(frameId()); }
    DrawingArea drawingAreaOf(int id) const {
        return {documents.project(), documents.project().frames.value(id)};
    }
    CelRef cel() const { return {frameId(), documents.activeLayer()}; }
    /// The active layer of the present frame.
    QImage pixels() const { return pixelsAt(cel()); }
    QImage pixelsAt(CelRef target) const {
        return layerPixels(documents.project(), target.frame, target.layer);
    }
    std::optional<QString> whyUnpaintable() const {
        return skinsmith::whyUnpaintable(documents.project(), frameId(), documents.activeLayer());
    }
    /// All its visible layers together.
    QImage mergedPixels();
    /// The active layer and the visible ones below it, together.
    QImage pixelsSoFar() const;
    /// The steps in the scope whose frames have the present one's size, one for each frame. The present one
    /// is first.
    QList<FrameRef> targets() const { return targetsIn(options.value().scope); }
    QList<FrameRef> targetsIn(Scope scope) const;
    /// The ids of their frames.
    QList<int> framesIn(Scope scope) const;
    /// In those frames: the active layer, all that is in the active group, or every layer.
    QList<CelRef> celsIn(Scope scope, bool takesAllLayers) const;
    QList<CelRef> cels() const { return celsIn(options.value().scope, options.value().takesAllLayers); }
    /// The cels that a stroke goes to.
    QList<CelRef> paintedCels() const;
    /// Why the selection, or the whole layer, cannot be moved or turned.
    std::optional<QString> whyUnmovable() const;
    SurfaceRules rules() const { return rulesFor(cel()); }
    SurfaceRules rulesFor(CelRef target) const;
    /// Where in the cell a confinement keeps drawing, if the skin has such a place.
    std::optional<QRect> areaOf(Confinement confinement) const;

    /// These are shown in place of the present frame until endLive().
    void showLive(const CelChanges& changes);
    void showLive(const Project& project);
    /// The same for the active layer, which has changed only in `touched` since it was last shown.
    void showStroke(const QImage& drawn, const QRect& touched);
    void endLive();
    bool isLive() const { return m_liveProject.has_value(); }
    /// What is being drawn, as it would be exported; null if nothing is.
    const Frame* live();
    /// The present frame at its own resolution, with what is being drawn.
    const MasterPicture& master();
    /// Each is one undo step, and gives whether it was made.
    bool commit(const QString& text, const CelChanges& changes);
    bool commit(const QString& text, const Result<Project>& after);
    /// For the stroke that was last shown, which then need not be drawn again.
    void commitStroke(const QString& text, const CelChanges& changes);
    /// For when the scope can no longer be seen.
    void resetScope();
    void noteUsed(QRgb colour);

    /// A warning about the last thing done, until the next.
    const QString& notice() const { return m_notice; }
    void setNotice(const QString& text);
    void warnOfLoss(int pixels);

    const std::optional<PixelMask>& selection() const { return m_selection; }
    /// An empty mask is no selection.
    void select(const std::optional<PixelMask>& mask);
    /// Each of these frames, by its id, has a selection of its own, and nothing is selected in the others.
    void selectInFrames(const QMap<int, PixelMask>& masks);
    /// Empty unless the selection was made that way.
    const QMap<int, PixelMask>& frameSelections() const { return m_frameSelections; }
    /// Until the next selection, changes fade out over this many pixels towards its rim.
    void setFeather(int radius) { m_feather = radius; }

    /// Around the selection as it now lies; the whole frame without one.
    QRect selectionBox() const;
    /// The same, at the angle that the selection has been turned by.
    TurnedBox turnedBox() const;

    /// What turning and scaling go round, once the artist has asked for one.
    const std::optional<QPointF>& pivot() const { return m_pivot; }
    void setPivot(std::optional<QPointF> point);
    /// `change` about the pivot, or else about the middle of the selection.
    QTransform aboutPivot(const QTransform& change) const;

    /// These lift the selection off the targets, or their whole layers, unless it is floating already.
    void preview(const Reshaping& change);
    void transform(const QString& text, const Reshaping& change);
    /// The cel with the selection taken away: cleared, or with what a floating one covers showing again.
    QImage withoutSelection(CelRef target) const;

    /// Floats over the targets, selected.
    void paste(const QImage& pasted, QPoint corner);

signals:
    /// Anything that the canvas shows of it.
    void changed();
    /// A stroke has changed this part of the cell, and nothing else.
    void painted(const QRect& area);
    void selectionChanged();
    void noticeChanged();
    /// The words that go with a gesture while it lasts.
    void captionChanged(const QString& caption);
    /// Says how many frames an edit has changed, when that is more than one.
    void changedSeveral(const QString& message);

private:
    Project projectWith(const CelChanges& changes) const;
    void takeLive(const CelChanges& changes);
    bool apply(const QString& text, const Result<Project>& after);
    QList<int> layersFor(bool takesAllLayers) const;
    /// The project with whole layers moved, or whole frames placed anew, where that does what `change` asks.
    /// No pixel is lost then.
    std::optional<Project> placedProject(const Reshaping& change, const QList<int>& frames) const;
    void lift(const Reshaping& coming);
    Floating::Placed placedFloating(CelRef target, const QTransform& matrix, const QList<Pull>& pulls) const;
    std::optional<TurnedBox> turnedBoxOfFloating() const;
    void placeFloating(const QString& text);
    void followDocument(DocumentManager::Change change);
    /// What floats stays where it is, as part of the frames.
    void drop();
    void showSelection(const std::optional<PixelMask>& mask);

    std::optional<Frame> m_live;
    std::optional<Project> m_liveProject;
    bool m_documentMatchesLive = false;
    /// It lasts until the live edit ends, though the pointer may pass through the pose that it began with.
    bool m_isBeingPosed = false;
    MasterPicture m_master;
    std::optional<QPointF> m_pivot;
    QString m_notice;
    std::optional<PixelMask> m_selection;
    QMap<int, PixelMask> m_frameSelections;
    int m_feather = 0;

    QMap<CelRef, Floating> m_floating;
    /// The selection's box when it was lifted, if it was turned already.
    std::optional<TurnedBox> m_liftedBox;
    QTransform m_transform;
    QList<Pull> m_pulls;
    /// What the floating pixels were last put down as. Any other change to those frames drops them.
    CelChanges m_placed;
};

} // namespace skinsmith
