#include "widgets/draw/draw_session.h"

#include "core/base/text.h"
#include "core/rules/named_rules.h"

#include <QSet>

namespace skinsmith {

DrawSession::DrawSession(DocumentManager& shown, QObject* parent) : QObject(parent), documents(shown) {
    connect(&documents, &DocumentManager::changed, this, &DrawSession::followDocument);
    connect(&documents, &DocumentManager::selectionChanged, this, &DrawSession::drop);
    connect(&documents.player(), &Player::frameChanged, this,
            [this] { followDocument(DocumentManager::Change::Revised); });
    connect(&options, &ChangeNotifier::changed, this,
            [this, reach = std::pair(options.value().scope, false)]() mutable {
                if (!options.value().hasScope()) {
                    resetScope();
                }
                if (const std::pair now(options.value().scope, options.value().takesAllLayers);
                    std::exchange(reach, now) != now) {
                    drop();
                }
                emit changed();
            });

    connect(&documents, &DocumentManager::activeLayerChanged, this, [this] {
        drop();
        setNotice({});
        emit changed();
    });
    connect(&documents, &DocumentManager::selectionRestored, this, [this] {
        // Undoing a recolouring must not cost the selection that was carried for it.
        const std::optional<PixelMask> restored = documents.current().selection;
        if (restored == m_selection && !m_frameSelections.isEmpty()) {
            return;
        }
        const std::optional<TurnedBox> box = documents.current().turnedBox;
        select(restored && documents.hasSkin() && restored->size() == area().size ? restored : std::nullopt);
        documents.current().turnedBox = m_selection ? box : std::nullopt;
    });
}

QImage DrawSession::mergedPixels() {
    return master().picture().convertToFormat(QImage::Format_ARGB32);
}

QImage DrawSession::pixelsSoFar() const {
    const Project& project = documents.project();
    const Layer* active = project.layer(documents.activeLayer());
    const auto isBelow = [&](const Layer& layer) {
        return exportedLayer(layer) &&
               (project.layer(layer.id) <= active || layer.kind == Layer::Kind::Group);
    };
    ProjectFrame frame = project.frames.value(frameId());
    frame.pose.reset();
    return composite(project, frame, area().fromMaster, area().size, isBelow)
        .convertToFormat(QImage::Format_ARGB32);
}

QList<FrameRef> DrawSession::targetsIn(Scope scope) const {
    const Skin& skin = documents.skin();
    const Steps selected = documents.selectedSteps();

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

QList<int> DrawSession::framesIn(Scope scope) const {
    QList<int> ids;
    for (const FrameRef target : targetsIn(scope)) {
        ids.append(documents.baked().frameIdAt(target));
    }
    return ids;
}

QList<int> DrawSession::layersFor(bool takesAllLayers) const {
    if (!takesAllLayers) {
        return documents.project().layersWithin(documents.activeLayer());
    }
    QList<int> ids;
    for (const Layer& layer : documents.project().layers) {
        if (layer.kind == Layer::Kind::Paint) {
            ids.append(layer.id);
        }
    }
    return ids;
}

QList<CelRef> DrawSession::celsIn(Scope scope, bool takesAllLayers) const {
    QList<int> frames = framesIn(scope);
    frames.removeIf(
        [this](int id) { return !m_frameSelections.isEmpty() && !m_frameSelections.contains(id); });
    return paintableCels(documents.project(), frames, layersFor(takesAllLayers));
}

QList<CelRef> DrawSession::paintedCels() const {
    return options.value().paintsSelectedFrames ? celsIn(Scope::SelectedFrames, false) : QList{cel()};
}

SurfaceRules DrawSession::rulesFor(CelRef target) const {
    const ToolOptions& now = options.value();
    const DrawingArea here = area();
    const std::optional<QRect> confinement = areaOf(now.confinement);
    SurfaceRules rules =
        resized({m_selection,
                 confinement ? std::optional(here.toCell.inverted().mapRect(*confinement)) : std::nullopt,
                 now.mirrorsAcross, now.mirrorsDown, now.wraps,
                 documents.skin().isHalfBlock() && documents.contract().enforces(rule::avatarSoftAlpha),
                 documents.project().layer(target.layer)->locksAlpha},
                here.size, drawingAreaOf(target.frame).size);
    if (m_frameSelections.contains(target.frame)) {
        rules.selection = m_frameSelections[target.frame];
    }
    if (rules.selection) {
        rules.feathering =
            featheringOf(*rules.selection, m_feather * rules.selection->size().width() / here.size.width());
    }
    return rules;
}

std::optional<QRect> DrawSession::areaOf(Confinement confinement) const {
    if (confinement == Confinement::SafeBounds &&
        documents.inspection().fitsGeometry(documents.player().frame())) {
        // Within the bounds whether their far ends are read as inside or out.
        return documents.contract().geometry.safeBounds.adjusted(0, 0, -1, -1);
    }
    return confinement == Confinement::Mouth ? documents.skin().mouth : std::nullopt;
}

Project DrawSession::projectWith(const CelChanges& changes) const {
    Project project = documents.project();
    for (const auto& [target, drawn] : changes.asKeyValueRange()) {
        setLayerPixels(project, target.frame, target.layer, drawn);
    }
    return project;
}

void DrawSession::showLive(const CelChanges& changes) {
    takeLive(changes);
    emit changed();
}

void DrawSession::showLive(const Project& project) {
    m_liveProject = project;
    m_live.reset();
    emit changed();
}

void DrawSession::showStroke(const QImage& drawn, const QRect& touched) {
    takeLive({{cel(), drawn}});
    if (!touched.isEmpty()) {
        emit painted(area().toCell.mapRect(touched));
    }
}

void DrawSession::takeLive(const CelChanges& changes) {
    m_liveProject = documents.project();
    m_live.reset();
    for (const auto& [target, drawn] : changes.asKeyValueRange()) {
        showLayerPixels(*m_liveProject, target.frame, target.layer, drawn);
    }
}

void DrawSession::endLive() {
    m_live.reset();
    m_liveProject.reset();
    m_isBeingPosed = false;
    if (!std::exchange(m_documentMatchesLive, false)) {
        emit changed();
    }
}

const Frame* DrawSession::live() {
    if (m_liveProject && !m_live) {
        m_live = Frame(bakeFrame(*m_liveProject, m_liveProject->frames.value(frameId())));
    }
    return m_live ? &*m_live : nullptr;
}

const MasterPicture& DrawSession::master() {
    const Project& project = m_liveProject ? *m_liveProject : documents.project();
    ProjectFrame shown = project.frames.value(frameId());
    // A puppet's parts are painted as they lie at rest.
    if (const Layer* active = project.layer(documents.activeLayer());
        options.value().tool != Tool::Hand && active != nullptr && !active->bone.isEmpty()) {
        shown.pose.reset();
    }
    if (shown.pose && shown.pose != documents.project().frames.value(frameId()).pose) {
        m_isBeingPosed = true;
    }
    m_master.update(project, shown,
                    m_isBeingPosed ? MasterPicture::Detail::Draft : MasterPicture::Detail::Full);
    return m_master;
}

bool DrawSession::commit(const QString& text, const CelChanges& changes) {
    return commit(text, projectWith(changes));
}

bool DrawSession::commit(const QString& text, const Result<Project>& after) {
    drop();
    return apply(text, after);
}

void DrawSession::commitStroke(const QString& text, const CelChanges& changes) {
    // A carried layer may move when the body is painted.
    m_documentMatchesLive = commit(text, changes) &&
                            std::ranges::none_of(documents.project().layers,
                                                 [](const Layer& layer) { return layer.carry.has_value(); });
}

void DrawSession::resetScope() {
    options.edit([](ToolOptions& now) {
        now.scope = Scope::SelectedFrames;
        now.takesAllLayers = false;
    });
}

bool DrawSession::apply(const QString& text, const Result<Project>& after) {
    const int count = after ? documents.project().framesChangedIn(*after) : 0;
    if (count <= 1) {
        return documents.change(text, after);
    }
    const bool isMade = documents.change(formatText(tr("%1 (%n frame(s))", nullptr, count), text), after);
    if (isMade) {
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
        emit noticeChanged();
    }
}

void DrawSession::warnOfLoss(int pixels) {
    setNotice(pixels > 0
                  ? tr("%Ln pixel(s) would be lost outside the cell. Move back, or undo.", nullptr, pixels)
                  : QString());
}

void DrawSession::followDocument(DocumentManager::Change change) {
    const Skin& skin = documents.skin();
    if (change == DocumentManager::Change::Opened) {
        // What reaches far was meant for the skin before.
        m_pivot.reset();
        cloneSource.reset();
        resetScope();
        options.edit([&](ToolOptions& now) {
            now.fillSource = 0;
            now.paintsSelectedFrames = false;
            now.wraps = now.wraps && skin.kind == SpriteKind::Terrain;
        });
    }
    const bool isGone =
        !skin.contains(documents.player().frame()) || change == DocumentManager::Change::Opened;
    if (!isGone && !m_frameSelections.isEmpty()) {
        showSelection(m_frameSelections.value(frameId(), PixelMask(area().size)));
    }
    if (isGone || (m_selection && m_selection->size() != area().size)) {
        setNotice({});
        select(std::nullopt);
        return;
    }
    const auto isAsPlaced = [&](CelRef target) {
        return documents.project().frames.contains(target.frame) && pixelsAt(target) == m_placed[target];
    };
    if (!std::ranges::all_of(m_placed.keys(), isAsPlaced)) {
        // After an undo, the outline would be left around nothing.
        select(std::nullopt);
    } else if (std::ranges::count(m_floating.keys(), frameId(), &CelRef::frame) == 0) {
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
    m_pulls.clear();
}

} // namespace skinsmith
