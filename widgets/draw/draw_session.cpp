#include "widgets/draw/draw_session.h"

#include "core/rules/named_rules.h"

#include <QSet>

namespace skinsmith {

DrawSession::DrawSession(DocumentManager& shown, QObject* parent) : QObject(parent), documents(shown) {
    connect(&documents, &DocumentManager::changed, this, &DrawSession::followDocument);
    connect(&documents, &DocumentManager::selectionChanged, this, &DrawSession::drop);
    connect(&documents.player(), &Player::frameChanged, this,
            [this] { followDocument(DocumentManager::Change::Revised); });
    connect(&options, &ChangeNotifier::changed, this, [this, scope = options.value().scope]() mutable {
        if (!options.value().hasScope()) {
            resetScope();
        }
        if (std::exchange(scope, options.value().scope) != options.value().scope) {
            drop();
        }
        emit changed();
    });
    connect(&reference, &ChangeNotifier::changed, this, &DrawSession::changed);
}

QList<FrameRef> DrawSession::targets() const {
    const Skin& skin = documents.skin();
    const Steps selected = documents.selectedSteps();
    const Scope scope = options.value().scope;
    QList<FrameRef> refs{documents.player().frame()};
    QSet<int> seen{frameIndex()};
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        for (int step = 0; step < skin.clips[clip].stepCount(); ++step) {
            const int index = skin.clips[clip].steps[step].frame;
            const bool isInScope =
                scope == Scope::Skin ||
                (clip == selected.clip && (scope == Scope::Clip || selected.indices.contains(step)));
            if (isInScope && !seen.contains(index) && skin.wasRead(index) &&
                skin.frames[index].size() == frame().size()) {
                seen.insert(index);
                refs.append({clip, step});
            }
        }
    }
    return refs;
}

SurfaceRules DrawSession::rules() const {
    const ToolOptions& now = options.value();
    return {m_selection,
            areaOf(now.confinement),
            now.mirrorsAcross,
            now.mirrorsDown,
            now.wraps,
            documents.skin().isHalfBlock() && documents.contract().enforces(rule::avatarSoftAlpha)};
}

std::optional<QRect> DrawSession::areaOf(Confinement confinement) const {
    if (confinement == Confinement::SafeBounds &&
        documents.inspection().fitsGeometry(documents.player().frame())) {
        // Within the bounds whether their far ends are read as inside or out.
        return documents.contract().geometry.safeBounds.adjusted(0, 0, -1, -1);
    }
    return confinement == Confinement::Mouth ? documents.skin().mouth : std::nullopt;
}

void DrawSession::showLive(const std::optional<QImage>& pixels) {
    m_live = pixels ? std::optional<Frame>(*pixels) : std::nullopt;
    emit changed();
}

bool DrawSession::commit(const QString& text, const FrameChanges& frames) {
    drop();
    return changePixels(text, frames);
}

void DrawSession::resetScope() {
    options.edit([](ToolOptions& now) { now.scope = Scope::SelectedFrames; });
}

bool DrawSession::changePixels(const QString& text, const FrameChanges& frames) {
    const auto count = static_cast<int>(std::ranges::count_if(
        frames.keys(), [&](int index) { return frames[index] != documents.skin().frames[index].pixels(); }));
    const bool isMade = documents.report(documents.current().changePixels(text, frames));
    if (isMade && count > 1) {
        emit changedSeveral(formatText(tr("%1: %n frame(s) changed", nullptr, count), text));
    }
    return isMade;
}

void DrawSession::noteUsed(QRgb colour) {
    if (qAlpha(colour) > 0) {
        colours.edit([=](Colours& now) {
            now.recent.removeAll(colour);
            now.recent = (QList{colour} + now.recent).mid(0, Colours::mostRecent);
        });
    }
}

void DrawSession::setNotice(const QString& text) {
    if (std::exchange(m_notice, text) != text) {
        emit changed();
    }
}

void DrawSession::warnOfLoss(int pixels) {
    setNotice(pixels > 0
                  ? tr("%Ln pixel(s) would be lost outside the cell. Move back, or undo.", nullptr, pixels)
                  : QString());
}

void DrawSession::select(const std::optional<PixelMask>& mask) {
    drop();
    m_selection = mask && mask->count() > 0 ? mask : std::nullopt;
    emit selectionChanged();
    emit changed();
}

QRect DrawSession::selectionBox() const {
    if (!m_selection) {
        return frame().pixels().rect();
    }
    return m_floating.isEmpty() ? m_selection->bounds()
                                : m_transform.mapRect(QRectF(m_floating.first().bounds())).toRect();
}

Floating::Placed DrawSession::preview(const QTransform& change) {
    lift();
    return m_floating.constFind(frameIndex())->placed(m_transform * change, sampling(), rules());
}

void DrawSession::transform(const QString& text, const QTransform& change) {
    documents.player().setPlaying(false);
    lift();
    m_transform *= change;
    placeFloating(text);
}

QImage DrawSession::withoutSelection(FrameRef target) const {
    const auto floating = m_floating.constFind(documents.skin().poolIndexOf(target));
    return floating != m_floating.cend()
               ? floating->base()
               : Floating::lifted(documents.skin().frameAt(target).pixels(), m_selection).base();
}

void DrawSession::paste(const QImage& pixels, QPoint corner) {
    documents.player().setPlaying(false);
    drop();
    const QImage straight = pixels.convertToFormat(QImage::Format_ARGB32);
    const QImage content = rules().hardEdges ? mapPixels(straight, hardened) : straight;
    for (const FrameRef target : targets()) {
        m_floating.insert(documents.skin().poolIndexOf(target),
                          Floating::pasted(documents.skin().frameAt(target).pixels(), content, corner));
    }
    m_selection = m_floating.first().selectionAfter({});
    placeFloating(tr("Paste"));
}

void DrawSession::lift() {
    if (m_floating.isEmpty()) {
        for (const FrameRef target : targets()) {
            const QImage& pixels = documents.skin().frameAt(target).pixels();
            m_floating.insert(documents.skin().poolIndexOf(target), Floating::lifted(pixels, m_selection));
            m_placed.insert(documents.skin().poolIndexOf(target), pixels);
        }
    }
}

void DrawSession::placeFloating(const QString& text) {
    int lost = 0;
    const SurfaceRules now = rules();
    for (const auto& [index, floating] : std::as_const(m_floating).asKeyValueRange()) {
        const Floating::Placed placed = floating.placed(m_transform, sampling(), now);
        m_placed.insert(index, placed.pixels);
        lost += placed.lost;
    }
    if (m_selection) {
        m_selection = m_floating.first().selectionAfter(m_transform);
    }
    if (!changePixels(text, FrameChanges(m_placed))) {
        select(std::nullopt);
    }
    warnOfLoss(lost);
    emit selectionChanged();
    emit changed();
}

Floating::Sampling DrawSession::sampling() const {
    return options.value().smooth ? Floating::Sampling::Smooth : Floating::Sampling::Nearest;
}

void DrawSession::followDocument(DocumentManager::Change change) {
    const Skin& skin = documents.skin();
    if (change == DocumentManager::Change::Opened) {
        // What reaches far was meant for the skin before.
        options.edit([&](ToolOptions& now) {
            now.scope = Scope::SelectedFrames;
            now.wraps = now.wraps && skin.kind == SpriteKind::Terrain;
        });
    }
    if (!skin.contains(documents.player().frame()) || change == DocumentManager::Change::Opened ||
        (m_selection && m_selection->size() != frame().size())) {
        m_notice.clear();
        select(std::nullopt);
        return;
    }
    const auto isAsPlaced = [&](int index) {
        return index < skin.frames.size() && skin.frames[index].pixels() == m_placed[index];
    };
    if (!std::ranges::all_of(m_placed.keys(), isAsPlaced)) {
        // After an undo, the outline would be left around nothing.
        select(std::nullopt);
    } else if (!m_floating.contains(frameIndex())) {
        drop();
    }
}

void DrawSession::drop() {
    if (!m_floating.isEmpty()) {
        setNotice({});
    }
    m_floating.clear();
    m_placed.clear();
    m_transform.reset();
}

} // namespace skinsmith
