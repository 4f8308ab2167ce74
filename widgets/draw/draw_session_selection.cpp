#include "core/edit/cel_edits.h"
#include "core/edit/ink.h"
#include "core/image/pixels.h"
#include "core/render/frame_pictures.h"
#include "widgets/draw/draw_session.h"

#include <QtMath>

namespace skinsmith {

// The half of DrawSession that selects pixels and moves them.

void DrawSession::select(const std::optional<PixelMask>& mask) {
    drop();
    m_frameSelections.clear();
    m_feather = 0;
    showSelection(mask && skinsmith::areaOf(*mask) > 0 ? mask : std::nullopt);
}

void DrawSession::selectInFrames(const QMap<int, PixelMask>& masks) {
    select(std::nullopt);
    if (!masks.isEmpty()) {
        m_frameSelections = masks;
        showSelection(masks.value(frameId(), PixelMask(area().size)));
    }
}

void DrawSession::showSelection(const std::optional<PixelMask>& mask) {
    m_selection = mask;
    documents.current().selection = m_selection;
    documents.current().turnedBox.reset();
    emit selectionChanged();
    emit changed();
}

QRect DrawSession::selectionBox() const {
    if (!m_selection) {
        return {{}, area().size};
    }
    const bool isRigid = !m_floating.isEmpty() && m_pulls.isEmpty() && !m_liftedBox &&
                         m_floating.first().base().size() == area().size;
    return isRigid ? m_transform.mapRect(QRectF(m_floating.first().bounds())).toRect()
                   : boundsOf(*m_selection);
}

TurnedBox DrawSession::turnedBox() const {
    const std::optional<TurnedBox>& turned = documents.current().turnedBox;
    return turned && m_selection ? *turned : TurnedBox{selectionBox(), {}};
}

std::optional<TurnedBox> DrawSession::turnedBoxOfFloating() const {
    if (!m_selection || m_floating.isEmpty() || !m_pulls.isEmpty() ||
        m_floating.first().base().size() != area().size) {
        return std::nullopt;
    }
    const TurnedBox lifted = m_liftedBox.value_or(TurnedBox{m_floating.first().bounds(), {}});
    const QTransform whole = lifted.turn * m_transform;
    // The nearest quarter turn is left out, so that the handle that turns it stays on top.
    const double degrees = std::remainder(qRadiansToDegrees(std::atan2(whole.m12(), whole.m11())), 90);
    if (std::abs(degrees) < 0.1) {
        return std::nullopt;
    }
    const QTransform turn = QTransform().rotate(degrees);
    return TurnedBox{(whole * turn.inverted()).mapRect(lifted.upright), turn};
}

void DrawSession::setPivot(std::optional<QPointF> point) {
    m_pivot = point;
    emit changed();
}

QTransform DrawSession::aboutPivot(const QTransform& change) const {
    if (m_pivot) {
        return QTransform::fromTranslate(-m_pivot->x(), -m_pivot->y()) * change *
               QTransform::fromTranslate(m_pivot->x(), m_pivot->y());
    }
    return aboutCentre(selectionBox(), change);
}

std::optional<QString> DrawSession::whyUnmovable() const {
    if (options.value().takesAllLayers) {
        return std::nullopt;
    }
    const bool movesPixels = m_selection || !documents.baked().isLayered();
    if (movesPixels && cels().isEmpty()) {
        return whyUnpaintable();
    }
    return whyLocked(documents.project(), documents.activeLayer());
}

std::optional<Project> DrawSession::placedProject(const Reshaping& change, const QList<int>& frames) const {
    const auto* matrix = std::get_if<QTransform>(&change);
    // A runtime's files keep nothing outside the cell, so there the artist has to hear of what is lost.
    const bool movesPixels = m_selection || options.value().wraps || !documents.baked().isLayered();
    if (movesPixels || matrix == nullptr || matrix->isRotating() || matrix->m22() <= 0 ||
        !qFuzzyCompare(std::abs(matrix->m11()), matrix->m22())) {
        return std::nullopt;
    }
    const Placement toCell = area().toCell;
    const Placement inCell =
        toCell.inverted().then({matrix->m22(), {matrix->dx(), matrix->dy()}, matrix->m11() < 0}).then(toCell);
    Project project = documents.project();
    if (options.value().takesAllLayers) {
        adjustFrames(project, frames, inCell);
        return project;
    }
    if (matrix->isScaling()) {
        return std::nullopt;
    }
    for (const int id : frames) {
        moveCels(project, id, documents.activeLayer(), inCell.offset);
    }
    return project;
}

void DrawSession::preview(const Reshaping& change) {
    if (const std::optional<Project> project = placedProject(change, {frameId()})) {
        showLive(*project);
        return;
    }
    lift(change);
    const Pull* pull = std::get_if<Pull>(&change);
    CelChanges shown;
    int lost = 0;
    for (const CelRef target : m_floating.keys()) {
        if (target.frame == frameId()) {
            const Floating::Placed result =
                pull != nullptr ? placedFloating(target, m_transform, m_pulls + QList{*pull})
                                : placedFloating(target, m_transform * std::get<QTransform>(change), {});
            shown.insert(target, result.pixels);
            lost += result.lost;
        }
    }
    warnOfLoss(lost);
    showLive(shown);
}

void DrawSession::transform(const QString& text, const Reshaping& change) {
    documents.player().setPlaying(false);
    if (const std::optional<QString> reason = whyUnmovable()) {
        setNotice(*reason);
        return;
    }
    const auto* matrix = std::get_if<QTransform>(&change);
    if (m_pivot && matrix != nullptr) {
        m_pivot = matrix->map(*m_pivot);
    }
    const QList<int> frames = framesIn(options.value().scope);
    if (std::optional<Project> project = placedProject(change, frames)) {

        commit(text, *project);
        return;
    }
    lift(change);
    if (matrix != nullptr) {
        m_transform *= *matrix;
    } else {
        m_pulls.append(std::get<Pull>(change));
    }
    placeFloating(text);
}

QImage DrawSession::withoutSelection(CelRef target) const {
    const auto floating = m_floating.constFind(target);
    if (floating != m_floating.cend()) {
        return floating->base();
    }
    return Floating::lifted(pixelsAt(target), rulesFor(target)).base();
}

void DrawSession::paste(const QImage& pasted, QPoint corner) {
    documents.player().setPlaying(false);
    drop();
    m_frameSelections.clear();
    m_liftedBox.reset();
    if (const std::optional<QString> reason = whyUnpaintable()) {
        setNotice(*reason);
        return;
    }
    const QImage straight = pasted.convertToFormat(QImage::Format_ARGB32);
    const QImage content = rules().hardEdges ? mapPixels(straight, hardened) : straight;
    for (const CelRef target : celsIn(options.value().scope, false)) {
        const QImage under = pixelsAt(target);
        const Placement stretch{1.0 * under.width() / area().size.width()};
        m_floating.insert(target, Floating::pasted(under,
                                                   placed(content, stretch, content.size() * stretch.scale,
                                                          Texture::Painted),
                                                   corner * stretch.scale));
    }
    m_selection = m_floating.constFind(cel())->selectionAfter({});
    placeFloating(tr("Paste"));
}

void DrawSession::lift(const Reshaping& coming) {
    // Pulls come after the transform, so a transform after a pull starts from the pixels as they are now.
    if (!m_pulls.isEmpty() && std::holds_alternative<QTransform>(coming)) {
        drop();
    }
    if (!m_floating.isEmpty()) {
        return;
    }
    m_liftedBox = documents.current().turnedBox;
    for (const CelRef target : cels()) {
        // What is carried goes with the body afterwards, whole.
        if (options.value().takesAllLayers && documents.project().layer(target.layer)->carry) {
            continue;
        }
        const QImage before = pixelsAt(target);
        m_floating.insert(target, Floating::lifted(before, rulesFor(target)));
        m_placed.insert(target, before);
    }
}

Floating::Placed DrawSession::placedFloating(CelRef target, const QTransform& matrix,
                                             const QList<Pull>& pulls) const {
    const Floating& floating = *m_floating.constFind(target);
    const double stretch = 1.0 * floating.base().width() / area().size.width();
    QList<Pull> stretched;
    for (const Pull& pull : pulls) {
        stretched.append({pull.from * stretch, pull.to * stretch, pull.radius * stretch});
    }
    const bool isSmooth =
        options.value().smooth || (!pulls.isEmpty() && frame().size().height() > largestPixelArt &&
                                   documents.project().texture == Texture::Painted);
    return floating.placed(
        QTransform::fromScale(1 / stretch, 1 / stretch) * matrix * QTransform::fromScale(stretch, stretch),
        isSmooth ? Floating::Sampling::Smooth : Floating::Sampling::Nearest, rulesFor(target), stretched);
}

void DrawSession::placeFloating(const QString& text) {
    int lost = 0;

    std::optional<PixelMask> moved = m_selection;
    for (const auto& [target, floating] : std::as_const(m_floating).asKeyValueRange()) {
        const Floating::Placed result = placedFloating(target, m_transform, m_pulls);
        m_placed.insert(target, result.pixels);
        lost += result.lost;

        if (m_frameSelections.contains(target.frame)) {
            m_frameSelections[target.frame] = floating.selectionAfter(m_transform, m_pulls);
        }
        if (m_selection && target.frame == frameId()) {
            moved = floating.selectionAfter(m_transform, m_pulls);
        }
    }
    m_selection = moved;
    if (!apply(text, projectWith(m_placed))) {
        select(std::nullopt);
    }
    // Only now, so that the undo step has kept the selection as it was.
    documents.current().selection = m_selection;
    documents.current().turnedBox = turnedBoxOfFloating();
    warnOfLoss(lost);
    emit selectionChanged();
    emit changed();
}

} // namespace skinsmith
