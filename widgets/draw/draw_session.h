#pragma once

#include "core/documents/document_manager.h"
#include "core/edit/floating.h"
#include "widgets/draw/tool_options.h"

namespace skinsmith {

/// A picture to trace, under the frame. It is no part of the skin.
struct Reference {
    QImage picture;
    int opacityPercent = 40;

    bool operator==(const Reference&) const = default;
};

/// What the tools share: their options, the selection, and what is being drawn but is not in the skin yet.
/// Everything here but the options needs the document to have a skin.
class DrawSession : public QObject {
    Q_OBJECT

public:
    explicit DrawSession(DocumentManager& shown, QObject* parent = nullptr);

    DocumentManager& documents;
    Observable<ToolOptions> options;
    Observable<Colours> colours;
    Observable<Reference> reference;

    int frameIndex() const { return documents.skin().poolIndexOf(documents.player().frame()); }
    const Frame& frame() const { return documents.skin().frames[frameIndex()]; }

    /// The steps in the scope whose frames have the present one's size, one for each frame.
    QList<FrameRef> targets() const;
    SurfaceRules rules() const;
    /// Where a confinement keeps drawing, if the skin has such a place.
    std::optional<QRect> areaOf(Confinement confinement) const;

    /// Shown in place of the present frame until a gesture ends.
    const std::optional<Frame>& live() const { return m_live; }
    void showLive(const std::optional<QImage>& pixels);

    /// One undo step. Gives whether it was made.
    bool commit(const QString& text, const FrameChanges& frames);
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

    /// Around the selection as it now lies; the whole frame without one.
    QRect selectionBox() const;

    /// These lift the selection off the targets, or their whole frames, unless it is floating already.
    Floating::Placed preview(const QTransform& change);
    void transform(const QString& text, const QTransform& change);
    /// The target with the selection taken away: cleared, or with what a floating one covers showing again.
    QImage withoutSelection(FrameRef target) const;

    /// Floats over the targets, selected.
    void paste(const QImage& pixels, QPoint corner);

signals:
    /// Anything that the canvas shows of it.
    void changed();
    void selectionChanged();
    /// Says how many frames an edit has changed, when that is more than one.
    void changedSeveral(const QString& message);

private:
    bool changePixels(const QString& text, const FrameChanges& frames);
    void lift();
    void placeFloating(const QString& text);
    Floating::Sampling sampling() const;
    void followDocument(DocumentManager::Change change);
    /// What floats stays where it is, as part of the frames.
    void drop();

    std::optional<Frame> m_live;
    QString m_notice;
    std::optional<PixelMask> m_selection;

    QMap<int, Floating> m_floating;
    QTransform m_transform;
    /// What the floating pixels were last put down as. Any other change to those frames drops them.
    FrameChanges m_placed;
};

} // namespace skinsmith
