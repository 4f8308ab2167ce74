#include "widgets/carry/carry_session.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/carry/carrying.h"
#include "core/carry/lifting.h"
#include "core/puppet/part_painting.h"
#include "widgets/common/controls.h"

#include <QAction>

namespace skinsmith {

CarrySession::CarrySession(DrawSession& drawing, QObject* parent)
    : QObject(parent), documents(drawing.documents), m_drawing(drawing) {
    addActions();
    connect(&documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change == DocumentManager::Change::Opened ||
            !carriedFrom(documents.project(), checkedLayer.value())) {
            checkedLayer.set(0);
        }
    });
}

void CarrySession::addActions() {
    QAction* toClip =
        makeAction(this, "carry-to-clip", tr("Carry to the Cli&p"), std::nullopt, Qt::ALT | Qt::Key_K);
    // It took the place of Follow the Head, and users' shortcuts are stored under that id.
    QAction* toSkin =
        makeAction(this, "follow-head", tr("Carr&y to the Skin"), Glyph::Carry, Qt::SHIFT | Qt::Key_K);
    QAction* check = makeAction(this, "check-carried", tr("Check the Carried &Frames"));
    QAction* stop = makeAction(this, "stop-carrying", tr("Stop Carry&ing"));
    QAction* selection = makeAction(this, "carry-selection", tr("Carr&y the Selection to Every Frame"));

    connect(toClip, &QAction::triggered, this, [this] { carry(Scope::Clip); });
    connect(toSkin, &QAction::triggered, this, [this] { carry(Scope::Skin); });
    connect(selection, &QAction::triggered, this, &CarrySession::carrySelection);
    connect(check, &QAction::triggered, this, [this] { checkedLayer.set(documents.activeLayer()); });
    connect(stop, &QAction::triggered, this, [this] {
        documents.edit(tr("Stop carrying"),
                       [this](Project& project) { stopCarrying(project, documents.activeLayer()); });
    });
    const auto showAvailability = [=, this] {
        const bool isFree = documents.hasSkin() && !isBusy.value();
        toClip->setEnabled(isFree);
        toSkin->setEnabled(isFree);
        selection->setEnabled(isFree && m_drawing.selection() && areaOf(*m_drawing.selection()) > 0);
        const Layer* active = documents.project().layer(documents.activeLayer());
        for (QAction* action : {check, stop}) {
            setUnavailable(action, active != nullptr && active->carry
                                       ? std::nullopt
                                       : std::optional(tr("This layer is not carried.")));
        }
    };
    follow(documents, &DocumentManager::changed, this, showAvailability);
    connect(&documents, &DocumentManager::activeLayerChanged, this, showAvailability);
    connect(&m_drawing, &DrawSession::selectionChanged, this, showAvailability);
    connect(&isBusy, &ChangeNotifier::changed, this, showAvailability);
}

template <typename Work, typename Finish>
void CarrySession::run(Work work, const Finish& done) {
    documents.player().setPlaying(false);
    isBusy.set(true);
    runInBackground(this, std::move(work), [this, done, before = documents.project()](const auto& result) {
        if (documents.project() == before) {
            done(result);
        } else {
            documents.report(Error{tr("The skin changed meanwhile, so nothing was carried. Try again.")});
        }
        isBusy.set(false);
    });
}

Result<std::pair<Project, QList<int>>> CarrySession::withEditOnLayers() const {
    Project project = documents.project();
    const CelRef cel = m_drawing.cel();
    QList<int> layers = project.layersWithin(cel.layer);
    layers.removeIf([&](int layer) { return project.layer(layer)->kind == Layer::Kind::Group; });
    for (const int layer : std::as_const(layers)) {
        if (const std::optional<QString> reason = whyNotCarried(project, {cel.frame, layer})) {
            return Error{*reason};
        }
    }
    layers.removeIf([&](int layer) {
        const bool isBottom = layer == project.layers.first().id;
        return !project.layer(layer)->carry && (isBottom || !isOnlyDrawing(project, {cel.frame, layer}));
    });
    if (layers.isEmpty() && project.frames[cel.frame].cels.contains(cel.layer)) {
        layers = liftEdit(project, cel, documents.current().beforePainting(cel));
    }
    if (layers.isEmpty()) {
        return Error{
            tr("There is nothing to carry. Paint, recolour or erase something in this frame first.")};
    }
    return std::pair(project, layers);
}

void CarrySession::carry(Scope scope) {
    documents.player().setPlaying(false);
    const Result<std::pair<Project, QList<int>>> edit = withEditOnLayers();
    if (!edit) {
        documents.report(edit.error());
        return;
    }
    const auto canStick = [&](int layer) {
        return canStickToPuppet(edit->first, {m_drawing.frameId(), layer});
    };
    if (scope == Scope::Skin && std::ranges::all_of(edit->second, canStick)) {
        stick(edit->first, edit->second);
        return;
    }
    QList<int> frames;
    for (int clip = 0; clip < edit->first.clips.size(); ++clip) {
        if (scope == Scope::Skin || clip == documents.player().frame().clip) {
            frames += framesOfClip(edit->first.clips[clip]);
        }
    }
    emit succeeded(tr("Carrying…"));
    run(
        [=, from = m_drawing.frameId()] {
            Project project = edit->first;
            for (const int layer : edit->second) {
                Carry wanted = project.layer(layer)->carry.value_or(Carry{.isToSkin = false});
                wanted.isToSkin = wanted.isToSkin || scope == Scope::Skin;
                startCarrying(project, {carriedFrom(project, layer).value_or(from), layer}, frames, wanted);
            }
            return project;
        },
        [this, layer = edit->second.first()](const Project& project) {
            emit succeeded({});
            m_drawing.select(std::nullopt);
            if (!documents.change(tr("Carry"), project)) {
                return;
            }
            // What is painted next has to lie over this, but paint on an erasing layer would only erase.
            if (project.layer(layer)->blend != BlendMode::Erase) {
                documents.setActiveLayer(layer);
            }
            checkedLayer.set(layer);
        });
}

void CarrySession::stick(const Project& painted, const QList<int>& layers) {
    run(
        [=, from = m_drawing.frameId()] {
            Project project = painted;
            for (const int layer : layers) {
                stickToPuppet(project, {from, layer});
            }
            return project;
        },
        [this, layer = layers.first()](const Project& project) {
            m_drawing.select(std::nullopt);
            if (documents.change(tr("Carry"), project)) {
                documents.setActiveLayer(layer);
                emit succeeded(tr("It is now part of the puppet, and so is in every frame."));
            }
        });
}

void CarrySession::carrySelection() {
    const QList<int> frames = m_drawing.framesIn(Scope::Skin);
    run([frames, project = documents.project(), from = m_drawing.frameId(),
         mask = *m_drawing.selection()] { return carriedSelection(project, from, mask, frames); },
        [this, frames](const QMap<int, PixelMask>& masks) {
            m_drawing.options.edit([](ToolOptions& options) {
                options.tool = options.hasScope() ? options.tool : Tool::Marquee;
                options.scope = Scope::Skin;
            });
            m_drawing.selectInFrames(masks);
            emit succeeded(formatText(tr("Selected in %1 of %2 frames."), masks.size(), frames.size()));
        });
}

void CarrySession::redraw(const QString& text, const Project& project) {
    if (isBusy.value()) {
        return;
    }
    run(
        [project, layer = checkedLayer.value()] {
            Project redrawn = project;
            carryTo(redrawn, layer, project.frames.keys());
            return redrawn;
        },
        [this, text](const Project& redrawn) { documents.change(text, redrawn); });
}

void CarrySession::pin(int frame, QPointF point) {
    Project project = documents.project();
    pinCarried(project, {frame, checkedLayer.value()}, point);
    redraw(tr("Pin"), project);
}

void CarrySession::leaveAlone(int frame) {
    documents.edit(tr("Leave the frame alone"), [=, this](Project& project) {
        ProjectFrame& own = project.frames[frame];
        own.carried[checkedLayer.value()].state = CarryNote::State::Skipped;
        own.carried[checkedLayer.value()].isPinned = false;
        own.cels.remove(checkedLayer.value());
        project.removeUnused();
    });
}

void CarrySession::carryAgain(int frame) {
    Project project = documents.project();
    project.frames[frame].carried.insert(checkedLayer.value(), {});
    redraw(tr("Carry"), project);
}

void CarrySession::setKind(Carry::Kind kind) {
    Project project = documents.project();
    project.writableLayer(checkedLayer.value())->carry->kind = kind;
    redraw(tr("Carry"), project);
}

} // namespace skinsmith
