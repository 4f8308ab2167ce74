#include "widgets/layers/layer_actions.h"

#include "core/edit/cel_edits.h"
#include "core/edit/layer_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/form_dialog.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace skinsmith {

LayerActions::LayerActions(DrawSession& session, QWidget* window)
    : QObject(window), m_session(session), m_documents(session.documents), m_window(window) {
    add(makeAction(this, "add-layer", tr("&New Layer"), Glyph::Add, Qt::SHIFT | Qt::Key_N), addPaintLayer);
    QAction* place = makeAction(this, "place-frames", tr("Scale and &Place the Frames…"));
    connect(place, &QAction::triggered, this, &LayerActions::askToPlace);
    enableWithSkin(place);
    addStackActions();
    addCelActions();
    addLayerSteps();
}

void LayerActions::changeLayer(int id, const QString& text, const std::function<void(Layer&)>& change) {
    apply(text, [&](Project& project, int active) {
        change(*project.writableLayer(id));
        return active;
    });
}

void LayerActions::addReferenceLayer(const QString& name, const QImage& picture) {
    apply(tr("Add a reference layer"), [&](Project& project, int active) {
        skinsmith::addReferenceLayer(project, name, picture);
        return active;
    });
}

void LayerActions::changeReferences(const QString& text, const std::function<void(Project&, int)>& change) {
    apply(text, [&](Project& project, int active) {
        for (const Layer& layer : QList(project.layers)) {
            if (layer.kind == Layer::Kind::Reference) {
                change(project, layer.id);
            }
        }
        return active;
    });
}

void LayerActions::apply(const QString& text, const Edit& edit) {
    if (!m_documents.hasSkin()) {
        return;
    }
    Project project = m_documents.project();
    if (const Result<int> active = edit(project, m_documents.activeLayer()); !active) {
        m_documents.report(active.error());
    } else if (m_session.commit(text, project)) {
        m_documents.setActiveLayer(*active);
    }
}

QAction* LayerActions::add(QAction* action, const Edit& edit) {
    connect(action, &QAction::triggered, this, [=, this] {
        m_documents.player().setPlaying(false);
        apply(withoutMnemonic(action->text()), edit);
    });
    enableWithSkin(action);
    return action;
}

void LayerActions::enableWithSkin(QAction* action) {
    follow(m_documents, &DocumentManager::rearranged, action,
           [=, this] { action->setEnabled(m_documents.hasSkin()); });
}

void LayerActions::addSwitch(QAction* action, bool Layer::* flag) {
    add(action, [=, this](Project& project, int layer) {
        project.writableLayer(layer)->*flag = !(project.layer(layer)->*flag);
        return layer;
    })->setCheckable(true);
    const auto show = [=, this] {
        action->setChecked(m_documents.hasSkin() &&
                           m_documents.project().layer(m_documents.activeLayer())->*flag);
    };
    follow(m_documents, &DocumentManager::changed, action, show);
    connect(&m_documents, &DocumentManager::activeLayerChanged, action, show);
}

void LayerActions::addStackActions() {
    add(makeAction(this, "group-layer", tr("Put in a New &Group"), Glyph::Group),
        [](Project& project, int layer) {
            groupLayer(project, layer);
            return layer;
        });
    add(makeAction(this, "duplicate-layer", tr("&Duplicate the Layer"), Glyph::Duplicate,
                   Qt::CTRL | Qt::Key_J),
        duplicateLayer);
    add(makeAction(this, "merge-down", tr("&Merge Down")), mergeDown);
    add(makeAction(this, "delete-layer", tr("Dele&te the Layer"), Glyph::Delete),
        [](Project& project, int layer) -> Result<int> {
            const Status removed = removeLayer(project, layer);
            return removed ? Result<int>(0) : removed.error();
        });
    add(makeAction(this, "raise-layer", tr("&Raise the Layer"), Glyph::Raise,
                   Qt::CTRL | Qt::Key_BracketRight),
        [](Project& project, int layer) {
            moveLayer(project, layer, Towards::Top);
            return layer;
        });
    add(makeAction(this, "lower-layer", tr("L&ower the Layer"), Glyph::Lower, Qt::CTRL | Qt::Key_BracketLeft),
        [](Project& project, int layer) {
            moveLayer(project, layer, Towards::Bottom);
            return layer;
        });
    addSwitch(makeAction(this, "show-layer", tr("&Show the Layer"), std::nullopt, Qt::SHIFT | Qt::Key_X),
              &Layer::isVisible);
    addSwitch(makeAction(this, "lock-layer", tr("Loc&k the Layer")), &Layer::isLocked);
    addSwitch(makeAction(this, "lock-alpha", tr("Lock Its &Alpha"), Glyph::AlphaLock), &Layer::locksAlpha);
    addSwitch(makeAction(this, "clip-layer", tr("&Clip to the Layer Below"), Glyph::Clipped),
              &Layer::isClipped);
}

void LayerActions::addCelActions() {
    const auto ifUnlocked = [](const std::function<void(Project&, int)>& change) {
        return [=](Project& project, int layer) -> Result<int> {
            if (const std::optional<QString> reason = whyLocked(project, layer)) {
                return Error{*reason};
            }
            change(project, layer);
            return layer;
        };
    };
    add(makeAction(this, "link-cels", tr("&Link This Drawing into the Selected Frames"), Glyph::Link),
        ifUnlocked([this](Project& project, int layer) {
            linkCels(project, layer, m_session.frameId(), selectedFrames());
        }));
    add(makeAction(this, "link-cels-everywhere", tr("Link This Drawing into &Every Frame")),
        ifUnlocked([this](Project& project, int layer) {
            linkCels(project, layer, m_session.frameId(), project.frames.keys());
        }));
    add(makeAction(this, "unlink-cels", tr("&Unlink the Drawings")),
        ifUnlocked([this](Project& project, int layer) {
            for (const int frame : selectedFrames()) {
                for (const int id : project.layersWithin(layer)) {
                    unlinkCel(project, frame, id);
                }
            }
        }));
    add(makeAction(this, "remove-cels", tr("Remo&ve the Drawings from the Selected Frames")),
        ifUnlocked([this](Project& project, int layer) {
            for (const int frame : selectedFrames()) {
                for (const int id : project.layersWithin(layer)) {
                    project.frames[frame].cels.remove(id);
                    takeOver(project.frames[frame], id);
                }
            }
            project.removeUnused();
        }));
}

void LayerActions::addLayerSteps() {
    const auto addStep = [this](QAction* action, int step) {
        connect(action, &QAction::triggered, this, [=, this] {
            const QList<Layer>& layers = m_documents.project().layers;
            const qsizetype index =
                std::ranges::find(layers, m_documents.activeLayer(), &Layer::id) - layers.begin();
            m_documents.setActiveLayer(layers[std::clamp<qsizetype>(index + step, 0, layers.size() - 1)].id);
        });
        enableWithSkin(action);
    };
    addStep(makeAction(this, "layer-above", tr("Go to the Layer Above"), std::nullopt, Qt::ALT | Qt::Key_Up),
            1);
    addStep(
        makeAction(this, "layer-below", tr("Go to the Layer Below"), std::nullopt, Qt::ALT | Qt::Key_Down),
        -1);
}

void LayerActions::askToPlace() {
    m_documents.player().setPlaying(false);

    const double percent = 100 * m_session.area().toCell.scale;
    FormDialog dialog(tr("Scale and Place"),
                      tr("The drawings keep their own pixels, so this can be changed again at no loss."),
                      tr("Apply"), m_window);
    auto* scale = new QDoubleSpinBox;
    scale->setRange(2, 6400);
    scale->setSuffix("%");
    scale->setValue(percent);
    dialog.addOption(tr("Scale"), scale);
    const QSize cell = m_session.frame().size();
    const QSpinBox* right = dialog.addNumber(tr("Right"), 0, -cell.width(), cell.width(), tr(" px"));
    const QSpinBox* down = dialog.addNumber(tr("Down"), 0, -cell.height(), cell.height(), tr(" px"));
    auto* flip = new QCheckBox(tr("Flip left to right"));
    dialog.addOption({}, flip);
    QComboBox* scope =
        dialog.addChoice(tr("Apply to"), {tr("Selected frames"), tr("Whole clip"), tr("Whole skin")});
    scope->setCurrentIndex(static_cast<int>(Scope::Clip));

    const auto edit = [&, shownPercent = scale->value()](Scope chosen) {
        const QPointF anchor = m_documents.inspection()
                                   .anchorOf(m_documents.player().frame())
                                   .value_or(QPointF(cell.width() / 2.0, cell.height()));
        const Placement change =
            Placement::scaledAbout(anchor, scale->value() == shownPercent ? 1 : scale->value() / percent)
                .then(flip->isChecked() ? Placement::flippedAbout(anchor.x()) : Placement())
                .then(Placement::movedBy(QPointF(right->value(), down->value())));
        Project project = m_documents.project();
        adjustFrames(project, m_session.framesIn(chosen), change);
        return project;
    };
    const auto show = [&] {
        // Half-typed numbers can be far past the limits.
        if (const Project placed = edit(Scope::SelectedFrames); !whyPastLimits(placed)) {
            m_session.showLive(placed);
        }
    };
    connect(scale, &QDoubleSpinBox::valueChanged, &dialog, show);
    connect(right, &QSpinBox::valueChanged, &dialog, show);
    connect(down, &QSpinBox::valueChanged, &dialog, show);
    connect(flip, &QCheckBox::toggled, &dialog, show);
    dialog.standAside();
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    m_session.endLive();
    if (isAccepted) {
        m_session.commit(dialog.windowTitle(), edit(static_cast<Scope>(scope->currentIndex())));
    }
}

} // namespace skinsmith
