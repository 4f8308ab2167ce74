#include "app/studio/view_area.h"

#include "app/studio/menus.h"
#include "core/base/text.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/canvas_inspector.h"
#include "widgets/canvas/keyboard_pointer.h"
#include "widgets/carry/carry_board.h"
#include "widgets/catalog/state_bar.h"
#include "widgets/common/controls.h"
#include "widgets/common/lazy_page.h"
#include "widgets/compare/change_list.h"
#include "widgets/compare/compare_page.h"
#include "widgets/contact_sheet/contact_sheet_view.h"
#include "widgets/draw/draw_layer.h"
#include "widgets/draw/mini_preview.h"
#include "widgets/draw/tool_bars.h"
#include "widgets/puppet/pose_layer.h"
#include "widgets/puppet/rig_board.h"
#include "widgets/puppet/rig_view.h"
#include "widgets/review/checklist_panel.h"
#include "widgets/review/identity_view.h"
#include "widgets/review/note_layer.h"
#include "widgets/review/review_board.h"
#include "widgets/skin/profile_panel.h"
#include "widgets/skin/skin_facts.h"
#include "widgets/stage/stage_inspector.h"
#include "widgets/stage/stage_view.h"
#include "widgets/stage/story_bar.h"
#include "widgets/terminal/state_wheel_view.h"
#include "widgets/terminal/terminal_inspector.h"
#include "widgets/terminal/terminal_view.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace skinsmith {
namespace {

QWidget* makeStage(Workspace& workspace) {
    auto* stage = new QWidget;
    auto* view = new StageView(workspace.documents, workspace.stage);
    QObject::connect(view, &StageView::pictureDropped, &workspace, &Workspace::droppedOnStage);
    QVBoxLayout* column = makeColumn(stage);
    column->addWidget(view, 1);
    column->addWidget(new StoryBar(workspace.documents, workspace.stage));
    return stage;
}

QWidget* makeTerminal(Workspace& workspace) {
    auto* terminal = new QWidget;
    terminal->setLayout(makeRow({new TerminalView(workspace.documents, workspace.agent),
                                 new StateWheelView(workspace.documents, workspace.agent)},
                                0));
    return terminal;
}

} // namespace

ViewArea::ViewArea(Workspace& workspace, const ActionRegistry& actions, const SelectionActions& selection,
                   QWidget* parent)
    : QWidget(parent),
      zoomIn(makeAction(this, "zoom-in", tr("Zoom &In"), Glyph::ZoomIn, Qt::CTRL | Qt::Key_Plus)),
      zoomOut(makeAction(this, "zoom-out", tr("Zoom O&ut"), Glyph::ZoomOut, Qt::CTRL | Qt::Key_Minus)),
      zoomToFit(makeAction(this, "zoom-to-fit", tr("Zoom to Fi&t"), Glyph::ZoomFit, Qt::CTRL | Qt::Key_0)),
      playAllRows(makeAction(this, "play-all-rows", tr("Play &All Rows"), Glyph::PlayAll,
                             Qt::SHIFT | Qt::Key_Return)),
      m_workspace(workspace),
      m_states(new StateBar(workspace.documents, actions["choose-content-folder"], this)),
      m_canvas(new Canvas(workspace.documents, workspace.canvas)),
      m_contactSheet(new ContactSheetView(workspace.documents)),
      m_comparePage(new ComparePage(workspace.comparing, actions.inSections({compareIds()}))),
      m_tabs(new QTabBar),
      m_tools(new QStackedWidget),
      m_views(new QStackedWidget),
      m_inspectors(new QStackedWidget),
      m_inspector(new QWidget),
      m_header(new QWidget(this)) {
    DocumentManager& documents = workspace.documents;

    const CanvasActions& switches = workspace.canvasActions;
    const auto labelled = [](QAction* action) {
        return makeToolButton(action, Qt::ToolButtonTextBesideIcon);
    };
    addView(Glyph::Frame, tr("Frame"), makeDrawingBoard(selection),
            makeRow({nullptr, makeToolButton(switches.onionSkin), makeToolButton(switches.guides),
                     makeToolButton(switches.pixelGrid), makeChannelBox(workspace.canvas),
                     makeToolButton(zoomOut), makeToolButton(zoomIn), makeToolButton(zoomToFit)},
                    3),
            [&] { return new CanvasInspector(documents, workspace.canvas, switches); });
    addView(Glyph::ContactSheet, tr("Contact sheet"), m_contactSheet,
            makeRow({nullptr, labelled(playAllRows), labelled(actions["export-contact-sheet"]),
                     makeToolButton(zoomOut), makeToolButton(zoomIn), makeToolButton(zoomToFit)},
                    3),
            [&documents] { return new SkinFacts(documents); });
    const QList<QAction*> stageFiles =
        actions.inSections({{"save-set-up-as-preset", "load-preset", "load-stage-pack",
                             "export-many-skins-on-this-stage", "add-backdrop", "add-prop", "keep-in-pack"}});
    addView(Glyph::Stage, tr("Stage"), new LazyPage([&workspace] { return makeStage(workspace); }),
            makeRow({nullptr, labelled(actions["copy-stage"]), labelled(actions["export-stage"])}, 3),
            [=, &workspace] { return new StageInspector(workspace.documents, workspace.stage, stageFiles); });
    addView(Glyph::Terminal, tr("Terminal"), new LazyPage([&workspace] { return makeTerminal(workspace); }),
            makeRow({nullptr, labelled(workspace.playback.reducedMotion)}),
            [&workspace] { return new TerminalInspector(workspace.documents, workspace.agent); });
    addReviewViews(actions);

    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setElideMode(Qt::ElideRight);
    // While one layout gives way to another, their needs must not add up and enlarge the window.
    setMinimumSize(560, 260);
    m_tools->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // The stage is a layout of its own.
    m_tabs->setTabVisible(static_cast<int>(View::Stage), false);
    QHBoxLayout* header = makeRow({m_tabs, m_tools});
    header->addWidget(m_options, 1);
    header->setContentsMargins(2, 0, 6, 0);
    QVBoxLayout* column = makeColumn(this);
    m_header->setLayout(header);
    column->addWidget(m_views, 1);
    follow(workspace.layout, &ChangeNotifier::changed, this, [this] {
        const WindowLayout layout = m_workspace.layout.value();
        m_tabs->setVisible(layout == WindowLayout::Review);
        m_options->setVisible(layout == WindowLayout::Draw);
        m_tools->setHidden(layout == WindowLayout::Draw);
        showHeader();
        showRigIfChosen();
        focusCanvas();
    });
    connect(&documents, &DocumentManager::rearranged, this, [this](DocumentManager::Change change) {
        showHeader();
        if (change == DocumentManager::Change::Opened) {
            focusCanvas();
        }
    });
    auto* statesRoom = new QWidget(this);
    makeColumn(statesRoom)->addWidget(m_states);
    column->addWidget(statesRoom);
    connect(&workspace.isDrawing, &ChangeNotifier::changed, statesRoom,
            [=, &workspace] { statesRoom->setHidden(workspace.isDrawing.value()); });
    connect(m_states, &StateBar::snippetCopied, this,
            [&workspace] { emit workspace.succeeded(tr("Copied the lines for an item or an NPC")); });
    QVBoxLayout* inspectorColumn = makeColumn(m_inspector);
    inspectorColumn->addSpacing(4);
    inspectorColumn->addWidget(new ProfilePanel(documents, m_inspector));
    inspectorColumn->addWidget(m_inspectors, 1);

    playAllRows->setCheckable(true);
    playAllRows->setIconText(tr("Play all"));
    connect(playAllRows, &QAction::toggled, this, [this](bool on) {
        m_workspace.view.set(View::ContactSheet);
        m_contactSheet->setPlaysAllRows(on);
    });
    for (QAction* channel : {switches.alphaOnly, switches.hiddenRgbOnly}) {
        connect(channel, &QAction::triggered, this, [&workspace] { workspace.view.set(View::Frame); });
    }
    addZoomShortcuts();
    connect(m_canvas, &Canvas::viewChanged, this, &ViewArea::readoutChanged);
    connect(m_contactSheet, &ContactSheetView::viewChanged, this, &ViewArea::readoutChanged);
    connect(m_contactSheet, &ContactSheetView::frameActivated, this,
            [&workspace] { workspace.view.set(View::Frame); });
    connect(m_tabs, &QTabBar::currentChanged, this,
            [&workspace](int index) { workspace.view.set(viewNames.at(index).value); });
    follow(workspace.view, &ChangeNotifier::changed, this, [this] { showView(); });
}

QWidget* ViewArea::inspector() const {
    return m_inspector;
}

QString ViewArea::readout() const {
    const DocumentManager& documents = m_workspace.documents;
    if (!documents.hasSkin() || zoomable() == nullptr) {
        return {};
    }
    QString zoom = formatText("%1%", qRound(zoomable()->zoom() * 100));
    const std::optional<QPoint> pixel = m_canvas->hoveredPixel();
    if (!pixel || zoomable() != m_canvas) {
        return zoom;
    }
    const QRgb colour = documents.skin().frameAt(documents.player().frame()).pixels().pixel(*pixel);
    return formatText(tr("%1, %2   ·   RGBA %3 %4 %5 %6   ·   %7"), pixel->x(), pixel->y(), qRed(colour),
                      qGreen(colour), qBlue(colour), qAlpha(colour), zoom);
}

QString ViewArea::caption() const {
    return m_workspace.view.value() == View::Frame ? m_canvas->caption() : QString();
}

void ViewArea::addView(Glyph glyph, const QString& name, QWidget* view, QLayout* tools,
                       const std::function<QWidget*()>& makeInspector) {
    const int index = m_tabs->addTab(iconOf(glyph), name);
    m_tabs->setTabToolTip(
        index, formatText("%1  (%2)", name,
                          shortcutOf(viewNames.at(index).value).toString(QKeySequence::NativeText)));
    m_views->addWidget(view);
    auto* toolRow = new QWidget;
    toolRow->setLayout(tools);
    m_tools->addWidget(toolRow);
    m_inspectors->addWidget(new LazyPage([=] { return makeScroller(makeInspector()); }));
}

QWidget* ViewArea::makeDrawingBoard(const SelectionActions& selection) {
    new DrawLayer(m_workspace.drawing, *m_canvas);
    new PoseLayer(m_workspace.posing, *m_canvas);
    new NoteLayer(m_workspace.review, *m_canvas);
    const auto showCanvas = [this] {
        m_workspace.carrying.checkedLayer.set(0);
        m_workspace.view.set(View::Frame);
        m_canvas->setFocus();
    };
    connect((new KeyboardPointer(*m_canvas))->toggle, &QAction::toggled, this, [=](bool isOn) {
        if (isOn) {
            showCanvas();
        }
    });
    connect(&m_workspace.tools, &ToolActions::toolChosen, this, showCanvas);
    connect(&selection, &SelectionActions::canvasWanted, this, showCanvas);

    // A note that is pinned from another view leads back there.
    connect(&m_workspace.review.isPinning, &ChangeNotifier::changed, this,
            [=, this, from = View::Frame]() mutable {
                if (m_workspace.review.isPinning.value()) {
                    from = m_workspace.view.value();
                    showCanvas();
                } else if (m_canvas->isVisible()) {
                    m_workspace.view.set(from);
                    m_workspace.documents.player().setPlaying(false);
                }
            });
    auto* board = new QWidget;
    auto* strip = new LazyPage([this] { return makeToolStrip(m_workspace.tools, makeSwitches()); });
    QHBoxLayout* row = makeRow({strip}, 0);
    board->setLayout(row);
    follow(m_workspace.layout, &ChangeNotifier::changed, strip,
           [=, this] { strip->setVisible(m_workspace.layout.value() == WindowLayout::Draw); });
    row->addWidget(m_canvas, 1);
    auto* corner = new QVBoxLayout(m_canvas);
    corner->setContentsMargins(6, 6, 6, 6);
    corner->addWidget(new MiniPreview(m_workspace.drawing, m_canvas), 0, Qt::AlignTop | Qt::AlignRight);
    // Few visits to the studio need it, so it is made when it is first asked for.
    connect(&m_workspace.carrying.checkedLayer, &ChangeNotifier::changed, board, [=, this] {
        const bool isChecking = m_workspace.carrying.checkedLayer.value() != 0;
        auto* carried = board->findChild<CarryBoard*>();
        if (carried == nullptr) {
            carried = new CarryBoard(m_workspace.carrying);
            row->addWidget(carried, 1);
        }
        carried->setVisible(isChecking);
        m_canvas->setVisible(!isChecking);
        (isChecking ? static_cast<QWidget*>(carried) : m_canvas)->setFocus();
    });
    m_options = new LazyPage(
        [this, &selection] { return makeOptionsBar(m_workspace.drawing, m_workspace.tools, selection); },
        this);
    return board;
}

QWidget* ViewArea::makeSwitches() const {
    auto* switches = new QWidget;
    auto* grid = new QGridLayout(switches);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setSpacing(1);
    for (int place = 0;
         QAction * action : {m_workspace.canvasActions.onionSkin, m_workspace.canvasActions.guides,
                             m_workspace.canvasActions.pixelGrid, zoomToFit}) {
        grid->addWidget(makeToolButton(action), place / 2, place % 2);
        ++place;
    }
    return switches;
}

void ViewArea::showRigIfChosen() {
    const bool isRig = m_workspace.layout.value() == WindowLayout::Rig;
    // Few visits to the studio need it, so it is made when it is first asked for.
    if (isRig && m_rig == nullptr) {
        m_rig = new RigBoard(m_workspace.rigging, {m_workspace.playback.play, zoomOut, zoomIn, zoomToFit});
        qobject_cast<QBoxLayout*>(layout())->insertWidget(1, m_rig, 1);
        connect(m_rig->view, &RigView::viewChanged, this, &ViewArea::readoutChanged);
    }
    m_views->setHidden(isRig);
    if (m_rig != nullptr) {
        m_rig->setVisible(isRig);
    }
    if (isRig) {
        m_rig->setFocus();
    }
    emit readoutChanged();
}

void ViewArea::addReviewViews(const ActionRegistry& actions) {
    const auto showFrame = [this] { m_workspace.view.set(View::Frame); };
    const auto makeBoard = [=, this] {
        auto* board = new ReviewBoard(m_workspace.review, m_workspace.comparing);
        connect(board, &ReviewBoard::clipActivated, this, showFrame);
        return board;
    };
    addView(Glyph::Review, tr("Board"), new LazyPage(makeBoard),
            makeRow({nullptr, makeToolButton(actions["export-report"], Qt::ToolButtonTextBesideIcon)}),
            [this] { return new ChecklistPanel(m_workspace.review); });
    addView(Glyph::Compare, tr("Compare"), m_comparePage,
            makeRow({nullptr, makeToolButton(zoomOut), makeToolButton(zoomIn), makeToolButton(zoomToFit)}, 3),
            [this] { return new ChangeList(m_workspace.comparing); });
    const auto makeIdentity = [=, this] {
        auto* identity = new IdentityView(m_workspace.documents);
        connect(identity, &IdentityView::frameActivated, this, showFrame);
        return identity;
    };
    addView(Glyph::Search, tr("Identity"), new LazyPage(makeIdentity), makeRow({nullptr}),
            [this] { return new SkinFacts(m_workspace.documents); });
    connect(m_comparePage->view, &CompareView::viewChanged, this, &ViewArea::readoutChanged);
}

void ViewArea::focusCanvas() {
    // Otherwise a field of the tool's options gets the focus, and takes the keys that choose tools.
    if (m_workspace.layout.value() == WindowLayout::Draw && !m_canvas->isHidden()) {
        m_canvas->setFocus();
    }
}

void ViewArea::showHeader() {
    m_header->setVisible(m_workspace.documents.hasSkin() && m_workspace.layout.value() != WindowLayout::Rig);
}

void ViewArea::addZoomShortcuts() {
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus});
    zoomOut->setShortcuts({zoomOut->shortcut(), Qt::Key_Minus});
    connect(zoomIn, &QAction::triggered, this, [this] { zoomable()->zoomBy(1); });
    connect(zoomOut, &QAction::triggered, this, [this] { zoomable()->zoomBy(-1); });
    connect(zoomToFit, &QAction::triggered, this, [this] { zoomable()->zoomToFit(); });
    // As in Aseprite, 1 to 6 are 100% to 3200%.
    for (int power = 0; power < 6; ++power) {
        connect(new QShortcut(Qt::Key_1 + power, this), &QShortcut::activated, this, [this, power] {
            if (zoomable() != nullptr) {
                zoomable()->setZoom(1 << power);
            }
        });
    }
}

void ViewArea::showView() {
    const int index = static_cast<int>(m_workspace.view.value());
    if (m_tabs->isTabVisible(index)) {
        m_tabs->setCurrentIndex(index);
    }
    for (QStackedWidget* stack : {m_tools, m_views, m_inspectors}) {
        stack->setCurrentIndex(index);
    }
    // The stack hands the focus to the stage's first button, which a stray Space would then press.
    const bool isOnStageButton =
        m_workspace.view.value() == View::Stage && m_views->isAncestorOf(window()->focusWidget());
    if (m_workspace.view.value() == View::Review || isOnStageButton) {
        m_views->currentWidget()->setFocus();
    }
    for (QAction* action : {zoomIn, zoomOut, zoomToFit}) {
        action->setEnabled(zoomable() != nullptr);
    }
    emit readoutChanged();
}

Zoomable* ViewArea::zoomable() const {
    if (m_rig != nullptr && m_workspace.layout.value() == WindowLayout::Rig) {
        return m_rig->view;
    }
    if (m_workspace.view.value() == View::Compare) {
        return m_comparePage->view;
    }
    return m_workspace.view.value() == View::Frame ? m_canvas
                                                   : dynamic_cast<Zoomable*>(m_views->currentWidget());
}

QKeySequence shortcutOf(View view) {
    return Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(view));
}

} // namespace skinsmith
