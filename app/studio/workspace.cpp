#include "app/studio/workspace.h"

#include "core/contracts/contract_reader.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QSettings>

namespace skinsmith {
namespace {

constexpr int settingsVersion = 1;

std::array<std::pair<const char*, QAction*>, 3> storedToggles(const PlaybackActions& playback) {
    return {{{"playback/loop", playback.loop},
             {"playback/clientTiming", playback.clientTiming},
             {"playback/reducedMotion", playback.reducedMotion}}};
}

} // namespace

Workspace::Workspace() {
    documents.checkInBackground();
    layout.set(WindowLayout::Review);
    linkLayoutAndView();
    linkLayoutAndTools();
    followHistories();
    connect(&documents, &DocumentManager::failed, this, &Workspace::failed);
    connect(&stage, &StageSession::failed, this, &Workspace::failed);
    connect(&agent, &AgentSession::failed, this, &Workspace::failed);
    for (const ChangeNotifier* source :
         std::initializer_list<const ChangeNotifier*>{&view, &drawing.options}) {
        connect(source, &ChangeNotifier::changed, this, [this] {
            isDrawing.set(view.value() == View::Frame && drawing.options.value().tool != Tool::Hand);
        });
    }
    connect(&drawing, &DrawSession::changedSeveral, this, &Workspace::succeeded);
    connect(&carrying, &CarrySession::succeeded, this, &Workspace::succeeded);
    connect(&comparing, &CompareSession::failed, this, &Workspace::failed);
    connect(&layout, &ChangeNotifier::changed, this, &Workspace::followReview);
    connect(&view, &ChangeNotifier::changed, this, [this] {
        followReview();
        if (view.value() != View::Frame) {
            drawing.resetScope();
        }
        if (view.value() == View::Review) {
            documents.player().setPlaying(true);
        }
    });
    const auto noteGallery = [this] { showsGallery.set(gallery.isOpen() && !documents.isOpen()); };
    connect(&gallery, &Gallery::replaced, this, noteGallery);
    connect(&documents, &DocumentManager::rearranged, this, noteGallery);
    // A story is work too, and has no file of its own to survive a crash in.
    constexpr int stageSavingDelayMs = 500;
    m_stageSaver.setSingleShot(true);
    m_stageSaver.setInterval(stageSavingDelayMs);
    connect(&stage.history(), &QUndoStack::indexChanged, &m_stageSaver, qOverload<>(&QTimer::start));
    connect(&m_stageSaver, &QTimer::timeout, this, [this] {
        QSettings settings;
        saveStage(settings);
    });
    connect(&theme, &ChangeNotifier::changed, this, [this] { applyTheme(theme.value()); });
}

void Workspace::linkLayoutAndView() {
    using enum WindowLayout;
    connect(&layout, &ChangeNotifier::changed, this, [this] {
        posing.isPosing.set(layout.value() == Animate);
        if (layout.value() != Review) {
            view.set(givesCanvasAllRoom() ? View::Frame : View::Stage);
        } else if (view.value() == View::Stage) {
            view.set(View::Frame);
        }
        canvas.edit(
            [this](CanvasOptions& options) { options.showsExportedPixels = layout.value() == Review; });
    });
    canvas.edit([](CanvasOptions& options) { options.showsExportedPixels = true; });
    connect(&view, &ChangeNotifier::changed, this, [this] {
        if (view.value() == View::Stage) {
            layout.set(Stage);
        } else if (view.value() != View::Frame || layout.value() == Stage) {
            layout.set(Review);
        }
    });
    connect(&documents, &DocumentManager::changed, this,
            [this, was = false](DocumentManager::Change change) mutable {
                // The drawings keep their fringe, so showing them would look as if the repair had failed.
                const bool isRetouched =
                    std::ranges::any_of(documents.project().frames, &ProjectFrame::isRetouched);
                if (isRetouched && (!was || change == DocumentManager::Change::Opened)) {
                    canvas.edit([](CanvasOptions& options) { options.showsExportedPixels = true; });
                }
                was = isRetouched;
            });
    connect(&carrying.checkedLayer, &ChangeNotifier::changed, this, [this] {
        if (carrying.checkedLayer.value() != 0) {
            layout.set(Draw);
        }
    });
}

void Workspace::linkLayoutAndTools() {
    connect(&drawing.options, &ChangeNotifier::changed, this, [this] {
        const Tool tool = drawing.options.value().tool;
        if (tool != Tool::Hand || layout.value() == WindowLayout::Draw) {
            m_toolOfDraw = tool;
            layout.set(WindowLayout::Draw);
        }
    });
    follow(layout, &ChangeNotifier::changed, this, [this] {
        const bool isDraw = layout.value() == WindowLayout::Draw;
        drawing.options.edit(
            [=, this](ToolOptions& options) { options.tool = isDraw ? m_toolOfDraw : Tool::Hand; });
        if (!isDraw) {
            canvasActions.upright->trigger();
        }
        for (QAction* action :
             {canvasActions.mirror, canvasActions.turnLeft, canvasActions.turnRight, canvasActions.upright}) {
            setUnavailable(action, isDraw ? std::nullopt : std::optional(tr("This is for the Draw layout.")));
        }
    });
}

void Workspace::followHistories() {
    QUndoGroup& group = documents.history();
    group.addStack(&stage.history());
    const auto followLayout = [this, &group] {
        const bool isOfStage = layout.value() == WindowLayout::Stage;
        group.setActiveStack(isOfStage ? &stage.history() : &documents.current().history());
    };
    connect(&layout, &ChangeNotifier::changed, this, followLayout);
    connect(&documents, &DocumentManager::rearranged, this, [=](DocumentManager::Change change) {
        if (change == DocumentManager::Change::Opened) {
            followLayout();
        }
    });
    // Menus can change the skin in the Stage layout too, and Undo is then about that.
    connect(&documents, &DocumentManager::documentAdded, this, [this, &group](Document& document) {
        connect(&document.history(), &History::stepAdded, this, [this, &group, &document] {
            if (&document == &documents.current()) {
                group.setActiveStack(&document.history());
            }
        });
    });
    connect(&stage, &StageSession::edited, this, [this, &group] { group.setActiveStack(&stage.history()); });
}

void Workspace::followReview() {
    using enum ReviewSession::Keys;
    const bool showsBoard = view.value() == View::Review;
    m_isReviewing = showsBoard || (m_isReviewing &&
                                   (view.value() == View::Compare || view.value() == View::Identity ||
                                    (view.value() == View::Frame && layout.value() == WindowLayout::Review)));
    const ReviewSession::Keys elsewhere = m_isReviewing || view.value() == View::Compare ? Verdicts : None;
    review.setKeys(showsBoard ? VerdictsAndChecklist : elsewhere);
    playback.setStaysOnClip(m_isReviewing);
}

void Workspace::restore(const QSettings& settings) {
    theme.set(valueNamed(settings.value("window/theme").toString(), themeNames).value_or(Theme::Dark));
    applyTheme(theme.value());
    view.set(valueNamed(settings.value("window/view").toString(), viewNames).value_or(View::Frame));
    agent.options.edit(
        [&](TerminalOptions& options) { options.light = settings.value("terminal/light").toBool(); });
    const int boardSize = settings.value("review/size", -1).toInt();
    review.options.set({settings.value("review/name").toString(),
                        boardSize < 0 ? std::nullopt : std::optional(boardSize),
                        settings.value("review/traces").toBool()});
    CanvasOptions shown = loadCanvasOptions(settings);
    shown.showsExportedPixels = canvas.value().showsExportedPixels;
    canvas.set(shown);
    if (view.value() == View::Frame &&
        valueNamed(settings.value("window/workspace").toString(), windowLayoutNames) == WindowLayout::Draw) {
        layout.set(WindowLayout::Draw);
    }
    drawing.options.edit([&](ToolOptions& options) {
        drawing.colours.edit([&](Colours& colours) { loadDrawing(settings, options, colours); });
    });
    for (const auto& [key, action] : storedToggles(playback)) {
        action->setChecked(settings.value(key, action->isChecked()).toBool());
    }
    const double speed = settings.value("playback/speed", 1).toDouble();
    documents.player().setSpeed(std::ranges::count(playbackSpeeds, speed) > 0 ? speed : 1);

    const Result<StagePreset> preset = presetFromData(
        parseJson(settings.value("stage/setup").toString().toUtf8()).root, settings.fileName());
    stage.apply(preset ? preset->setup : StageSetup());
}

void Workspace::restoreContract(const QSettings& settings) {
    const QString reference = settings.value("contract/chosen").toString();
    if (reference.isEmpty()) {
        return;
    }
    // A file that has gone leaves each skin its own.
    if (const Result<Contract> contract = loadContract(reference)) {
        documents.recallContract(*contract);
    }
}

void Workspace::save(QSettings& settings) const {
    const std::optional<Contract>& contract = documents.lastChosenContract();
    settings.setValue("contract/chosen", contract ? contract->reference() : QString());
    settings.setValue("version", settingsVersion);
    settings.setValue("window/theme", nameOf(theme.value(), themeNames));
    settings.setValue("window/view", nameOf(view.value(), viewNames));
    settings.setValue("window/workspace", nameOf(layout.value(), windowLayoutNames));
    settings.setValue("terminal/light", agent.options.value().light);
    settings.setValue("review/name", review.options.value().reviewer);
    settings.setValue("review/size", review.options.value().size.value_or(-1));
    settings.setValue("review/traces", review.options.value().showsTraces);
    saveCanvasOptions(settings, canvas.value());
    saveDrawing(settings, drawing.options.value(), drawing.colours.value());
    for (const auto& [key, action] : storedToggles(playback)) {
        settings.setValue(key, action->isChecked());
    }
    settings.setValue("playback/speed", documents.player().speed());
    saveStage(settings);
}

void Workspace::saveStage(QSettings& settings) const {
    StageSetup setup = stage.setup();
    setup.texts.name.reset();
    setup.texts.state.reset();
    settings.setValue("stage/setup", QString::fromUtf8(toJson(presetToData({setup}, settings.fileName()))));
}

} // namespace skinsmith
