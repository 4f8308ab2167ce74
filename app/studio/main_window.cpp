#include "app/studio/main_window.h"

#include "app/studio/document_tabs.h"
#include "app/studio/empty_page.h"
#include "app/studio/file_dialogs.h"
#include "app/studio/menus.h"
#include "core/support/text.h"
#include "widgets/catalog/catalog_browser.h"
#include "widgets/clips/clip_list.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/sound/sound_track.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUndoView>

namespace skinsmith {
namespace {

constexpr int layoutVersion = 1;

QString droppedPath(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, QWidget* parent)
    : QMainWindow(parent),
      m_workspace(workspace),
      m_banner(new Banner),
      m_saving(new SaveCommands(workspace, this)) {
    Document& document = workspace.document;
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    auto* opening = new OpenCommands(workspace, this);
    auto* exports = new ExportCommands(workspace, this);
    auto* packages = new PackageCommands(workspace, *m_saving, this);
    auto* sprites = new SpriteCommands(workspace, this);
    auto* selection = new SelectionActions(workspace.drawing, this);
    auto* frames = new FrameActions(workspace.drawing, this);
    auto* colours = new ColourPanel(workspace.drawing, workspace.tools);
    auto* drawing = new DrawCommands(workspace, *sprites, *colours, this);
    auto* views = new ViewArea(workspace, *exports, *sprites, *selection);
    auto* clips = new ClipList(document);
    addContextMenu(clips, frames->clipMenu());
    auto* findings = new FindingsPanel(document);
    setUpCentre(makeEmptyPage(*opening, drawing->newSkin), views);
    setUpStatusBar(views);

    QDockWidget* sheetsDock =
        addPanel("sheets", tr("Sheets"), new CatalogBrowser(document), Qt::LeftDockWidgetArea);
    QDockWidget* clipsDock = addPanel("clips", tr("Clips"), clips, Qt::LeftDockWidgetArea);
    QDockWidget* findingsDock = addPanel("findings", tr("Findings"), findings, Qt::RightDockWidgetArea);
    QDockWidget* inspectorDock =
        addPanel("inspector", tr("Inspector"), views->inspector(), Qt::RightDockWidgetArea);
    addDrawingPanels(colours, inspectorDock);
    QDockWidget* timelineDock =
        addPanel("timeline", tr("Timeline"), makeTimeline(*frames), Qt::BottomDockWidgetArea);
    // The transport says what it is, and the height is better spent on the art.
    timelineDock->setTitleBarWidget(new QWidget);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    constexpr QSize windowFrame(8, 40);
    resize(QSize(1440, 920).boundedTo(screen()->availableSize() - windowFrame));
    resizeDocks({clipsDock, findingsDock}, {220, 310}, Qt::Horizontal);
    resizeDocks({findingsDock, inspectorDock}, {height() - 420, 340}, Qt::Vertical);

    QAction* resetLayout = makeAction(this, tr("Reset the Layout"));
    connect(resetLayout, &QAction::triggered, this, [=, this, state = saveState()] {
        restoreState(state);
        sheetsDock->setVisible(m_workspace.document.skin().catalog != nullptr);
    });
    buildMenus(*this, {workspace, *opening, *exports, *packages, *sprites, *m_saving, *drawing, *selection,
                       *frames, *views, findings->tree(), m_panelActions << resetLayout});

    connect(&document, &Document::changed, this, &MainWindow::showDocument);
    connect(&findings->tree(), &FindingsTree::frameRevealed, this,
            [&workspace] { workspace.view.set(View::Frame); });

    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray(), layoutVersion);
    if (!settings.value("window/hasDrawingPanels", !settings.contains("window/layout")).toBool()) {
        stackDrawingPanels(inspectorDock);
    }
    showWithCatalog(sheetsDock, clipsDock);
}

void MainWindow::addDrawingPanels(QWidget* colours, QDockWidget* inspector) {
    auto* history = new QUndoView(&m_workspace.document.history());
    history->setAccessibleName(tr("History"));
    history->setUniformItemSizes(true);
    history->setEmptyLabel(tr("As it was opened"));
    QDockWidget* colourDock =
        addPanel("colour", tr("Colour"), makeScroller(colours), Qt::RightDockWidgetArea);
    m_drawingDocks = {colourDock, addPanel("history", tr("History"), history, Qt::RightDockWidgetArea)};
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    // Their tabs say what they are.
    for (QDockWidget* dock : m_drawingDocks + QList{inspector}) {
        dock->setTitleBarWidget(new QWidget);
    }
    stackDrawingPanels(inspector);

    connect(&m_workspace.tools, &ToolActions::toolChosen, colourDock,
            [=, wasLooking = true](Tool tool) mutable {
                if (std::exchange(wasLooking, tool == Tool::Hand) != (tool == Tool::Hand)) {
                    (tool == Tool::Hand ? inspector : colourDock)->raise();
                }
            });
    connect(&m_workspace.view, &ChangeNotifier::changed, colourDock, [=, this] {
        const bool isDrawing =
            m_workspace.view.value() == View::Frame && m_workspace.drawing.options.value().tool != Tool::Hand;
        (isDrawing ? colourDock : inspector)->raise();
    });
}

void MainWindow::stackDrawingPanels(QDockWidget* inspector) {
    for (QDockWidget* dock : std::as_const(m_drawingDocks)) {
        tabifyDockWidget(inspector, dock);
    }
    inspector->raise();
}

void MainWindow::showWithCatalog(QDockWidget* sheets, QDockWidget* clips) {
    QAction* toggle = sheets->toggleViewAction();
    const auto show = [=, this](bool hasCatalog) {
        toggle->setEnabled(hasCatalog);
        sheets->setVisible(hasCatalog);
        if (hasCatalog && dockWidgetArea(sheets) == dockWidgetArea(clips)) {
            const int room = centralWidget()->height();
            resizeDocks({sheets, clips}, {room * 3 / 5, room * 2 / 5}, Qt::Vertical);
        }
    };
    show(false);
    follow(m_workspace.document, &Document::changed, sheets, [=, this] {
        if (const bool hasCatalog = m_workspace.document.skin().catalog != nullptr;
            hasCatalog != toggle->isEnabled()) {
            show(hasCatalog);
        }
    });
}

bool MainWindow::event(QEvent* event) {
    // Enter plays, except in a field, where it ends the typing.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const bool isTyping = qobject_cast<QLineEdit*>(focusWidget()) != nullptr ||
                          qobject_cast<QAbstractSpinBox*>(focusWidget()) != nullptr;
    if (key != nullptr && isTyping && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        focusWidget()->clearFocus();
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Enter closes a drop-down list before shortcuts are looked up, and would then start playback.
    if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() != nullptr) {
        event->accept();
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_saving->mayCloseWindow()) {
        event->ignore();
        return;
    }
    QSettings settings;
    m_workspace.save(settings);
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState(layoutVersion));
    settings.setValue("window/hasDrawingPanels", true);
    m_workspace.agent.sound.setPlaying(false);
    m_workspace.document.player().setPlaying(false);
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(*event->mimeData()).isEmpty()) {
        // Never the proposed action, which may be a move: the source would then delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            m_workspace.document.open(url.toLocalFile());
        }
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::setUpCentre(QWidget* emptyPage, ViewArea* views) {
    auto* pages = new QStackedWidget;
    pages->addWidget(emptyPage);
    pages->addWidget(views);
    const Document& document = m_workspace.document;
    QWidget* framelessPage = makeFramelessPage(document);
    pages->addWidget(framelessPage);
    follow(document, &Document::changed, pages, [=, &document] {
        QWidget* withoutFrames = document.isOpen() ? framelessPage : emptyPage;
        pages->setCurrentWidget(document.hasSkin() ? views : withoutFrames);
    });
    connect(&m_workspace, &Workspace::failed, m_banner, &Banner::showMessage);

    auto* centre = new QWidget;
    QVBoxLayout* column = makeColumn(centre);
    column->addWidget(new DocumentTabs(m_workspace.document, *m_saving, centre));
    column->addWidget(m_banner);
    column->addWidget(pages, 1);
    setCentralWidget(centre);
}

QWidget* MainWindow::makeTimeline(const FrameActions& frames) {
    auto* timeline = new Timeline(m_workspace.document, m_workspace.playback);
    timeline->addEditing({frames.insertBlank, frames.duplicate, frames.link, frames.remove},
                         frames.frameMenu());
    auto* sound = new SoundTrack(m_workspace.agent.sound, timeline);
    timeline->layout()->addWidget(sound);
    follow(m_workspace.view, &ChangeNotifier::changed, sound,
           [=, this] { sound->setVisible(m_workspace.view.value() == View::Terminal); });
    connect(sound, &SoundTrack::fileRequested, this, [this] {
        const QString path = askFileToOpen(this, Errand::Setup, tr("Load a Sound"),
                                           tr("Sounds (*.wav *.ogg *.mp3);;All files (*)"));
        if (!path.isEmpty()) {
            m_workspace.agent.sound.load(path);
        }
    });
    return timeline;
}

void MainWindow::setUpStatusBar(const ViewArea* views) {
    QLabel* readout = makeLabel({}, LabelLook::Quiet);
    readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    readout->setFixedWidth(420);
    readout->setContentsMargins(0, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(readout);
    connect(views, &ViewArea::readoutChanged, readout, [=] { readout->setText(views->readout()); });
    connect(&m_workspace, &Workspace::succeeded, this, [this](const QString& message) {
        constexpr int shownMs = 8000;
        statusBar()->showMessage(printable(message), shownMs);
    });
    connect(&m_workspace.document, &Document::busyChanged, this,
            [this] { statusBar()->showMessage(m_workspace.document.isBusy() ? tr("Opening…") : QString()); });
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* content,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);
    m_panelActions.append(dock->toggleViewAction());
    return dock;
}

void MainWindow::showDocument(Document::Change change) {
    Document& document = m_workspace.document;
    m_banner->hide();
    // "[*]" is Qt's mark for unsaved changes, and doubling it makes it plain text.
    setWindowTitle(printable(document.skin().identity.name.left(200)).replace("[*]", "[*][*]") +
                   (document.copy().isModified() ? " •" : ""));
    // Only the first skin starts by itself: after that, a pose that the user chose is kept.
    const bool isLooking = m_workspace.drawing.options.value().tool == Tool::Hand;
    if (change == Document::Change::Opened && isLooking &&
        !std::exchange(m_hasPlayed, document.player().canPlay())) {
        document.player().setPlaying(true);
    }
}

} // namespace skinsmith
