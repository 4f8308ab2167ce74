#include "app/studio/main_window.h"

#include "app/studio/document_tabs.h"
#include "app/studio/draw_commands.h"
#include "app/studio/export_commands.h"
#include "app/studio/export_destinations.h"
#include "app/studio/file_dialogs.h"
#include "app/studio/frameless_page.h"
#include "app/studio/gallery_commands.h"
#include "app/studio/help_commands.h"
#include "app/studio/keyboard_commands.h"
#include "app/studio/menus.h"
#include "app/studio/open_commands.h"
#include "app/studio/pack_commands.h"
#include "app/studio/package_commands.h"
#include "app/studio/panels.h"
#include "app/studio/project_commands.h"
#include "app/studio/puppet_commands.h"
#include "app/studio/repair_commands.h"
#include "app/studio/review_commands.h"
#include "app/studio/save_commands.h"
#include "app/studio/sprite_commands.h"
#include "app/studio/status_bar.h"
#include "app/studio/view_area.h"
#include "app/studio/welcome_page.h"
#include "app/studio/window_commands.h"
#include "core/base/text.h"
#include "widgets/clips/clip_list.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus_ring.h"
#include "widgets/common/lazy_page.h"
#include "widgets/common/wheel_guard.h"
#include "widgets/draw/selection_actions.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/gallery/gallery_page.h"
#include "widgets/layers/layers_panel.h"
#include "widgets/puppet/pose_panel.h"
#include "widgets/review/notes_panel.h"
#include "widgets/sound/sound_track.h"
#include "widgets/timeline/frame_actions.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace skinsmith {
namespace {

QString droppedPath(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, QWidget* parent)
    : QMainWindow(parent),
      m_workspace(workspace),
      m_banner(new Banner),
      m_saving(new SaveCommands(workspace, this)) {
    DocumentManager& documents = workspace.documents;
    setAcceptDrops(true);
    // The canvas must not slide under the pen when a layout changes.
    setAnimated(false);
    qApp->installEventFilter(this);
    auto* opening = new OpenCommands(workspace, this);
    new ExportCommands(workspace, this);
    new PackageCommands(workspace, *m_saving, this);
    auto* sprites = new SpriteCommands(workspace, this);
    auto* selection = new SelectionActions(workspace.drawing, this);
    new FrameActions(workspace.drawing, this);
    auto* colours = new ColourPanel(workspace.drawing, workspace.tools);
    auto* layerActions = new LayerActions(workspace.drawing, this);
    new DrawCommands(workspace, *sprites, *colours, *layerActions, this);
    new ProjectCommands(workspace, *sprites, this);
    new PuppetCommands(workspace, this);
    new PackCommands(workspace, this);
    auto* findings = new FindingsPanel(documents);
    new ReviewCommands(workspace, findings->tree(), this);
    new RepairCommands(workspace, findings->tree(), this);
    auto* gallery = new GalleryCommands(workspace, this);
    new KeyboardCommands(m_actions, this);
    makeExportCommand(workspace, m_actions, this);
    makeHelpCommands(workspace, findings->tree(), this);
    makeWindowCommands(workspace, findings->tree(), *this);
    for (const QObject* owner :
         std::initializer_list<const QObject*>{this, &workspace, &workspace.playback, &workspace.tools,
                                               &workspace.review, &workspace.carrying}) {
        m_actions.addActionsOf(*owner);
    }
    m_actions.addSubmenu("open-recent", *opening->recentMenu);

    findings->addCommands(m_actions.inSections({{"fix", "waive", "withdraw-waiver", "explain-rule"}}));
    auto* views = new ViewArea(workspace, m_actions, *selection);
    auto* clips = new ClipList(workspace.comparing);
    addContextMenu(clips, m_actions.inSections(clipMenuIds()));
    auto* notes = new NotesPanel(workspace.review);
    setUpCentre(
        new LazyPage([=, this, &documents] { return new WelcomePage(documents, *opening, m_actions); }),
        views, gallery->page);

    setUpTabs(views->header());

    constexpr QSize windowFrame(8, 40);
    resize(QSize(1440, 920).boundedTo(screen()->availableSize() - windowFrame));
    auto* layers = new LazyPage([=, this, &documents] {
        return new LayersPanel(documents, *layerActions,
                               m_actions.inSections({{"add-layer", "raise-layer", "lower-layer"},
                                                     {"lock-alpha", "clip-layer", "follow-head"},
                                                     {"delete-layer"}}),
                               m_actions.inSections(layerMenuIds()));
    });
    auto* pose = new LazyPage([this] {
        return makeScroller(
            new PosePanel(m_workspace.posing,
                          m_actions.inSections({{"copy-pose", "paste-pose", "mirror-pose", "reset-pose"}})));
    });
    m_panels =
        new Panels(workspace, *this,
                   {clips, findings, views->inspector(), colours, notes, makeTimeline(), layers, pose});
    // The views and the panels have brought actions of their own.
    m_actions.addActionsOf(*this);
    buildMenus(*this, m_actions, workspace);
    setUpStatusBar(*statusBar(), workspace, *views, *m_actions["panel-findings"]);
    new FocusRing(this);
    new WheelGuard(this);

    connect(&documents, &DocumentManager::changed, this, &MainWindow::showDocument);
    connect(&findings->tree(), &FindingsTree::frameRevealed, this,
            [&workspace] { workspace.view.set(View::Frame); });

    connect(notes, &NotesPanel::frameRevealed, this, [&workspace] { workspace.view.set(View::Frame); });
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    m_panels->restore(settings);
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
    m_panels->save(settings);
    m_workspace.agent.sound.setPlaying(false);
    m_workspace.documents.player().setPlaying(false);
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
            m_workspace.documents.open(url.toLocalFile());
        }
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::setUpTabs(QWidget* viewTabs) {
    auto* tabs = new QWidget;
    tabs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QVBoxLayout* column = makeColumn(tabs);
    column->addWidget(new DocumentTabs(m_workspace, *m_saving, tabs));
    column->addWidget(viewTabs);
    QToolBar* bar = addToolBar(QString());
    bar->setObjectName("tabs");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->layout()->setContentsMargins(0, 0, 0, 0);
    bar->addWidget(tabs);
}

void MainWindow::setUpCentre(QWidget* welcomePage, ViewArea* views, QWidget* galleryPage) {
    auto* pages = new QStackedWidget;
    pages->addWidget(welcomePage);
    pages->addWidget(views);
    const DocumentManager& documents = m_workspace.documents;
    QWidget* framelessPage = makeFramelessPage(documents);
    pages->addWidget(framelessPage);
    pages->addWidget(galleryPage);
    // Its row of filters must not widen the window while the panels are there.
    galleryPage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto showPage = [=, this, &documents] {
        QWidget* withoutSkin = m_workspace.showsGallery.value() ? galleryPage : welcomePage;
        QWidget* withoutFrames = documents.isOpen() ? framelessPage : withoutSkin;
        pages->setCurrentWidget(documents.hasSkin() ? views : withoutFrames);
    };
    follow(documents, &DocumentManager::changed, pages, showPage);
    connect(&m_workspace.showsGallery, &ChangeNotifier::changed, pages, [=, this] {
        showPage();
        if (m_workspace.showsGallery.value()) {
            galleryPage->setFocus();
        }
    });
    connect(&m_workspace, &Workspace::failed, m_banner, &Banner::showMessage);
    // It goes when the user tries something else, and not when the skin is merely read again.
    const auto hideBannerIfAtWork = [this, &documents] {
        if (documents.isBusy() || documents.current().isSaving()) {
            m_banner->hide();
        }
    };
    connect(&documents, &DocumentManager::busyChanged, this, hideBannerIfAtWork);
    connect(&documents, &DocumentManager::documentsChanged, this, hideBannerIfAtWork);
    connect(&m_workspace.documents.history(), &QUndoGroup::indexChanged, m_banner, &QWidget::hide);

    auto* centre = new QWidget;
    QVBoxLayout* column = makeColumn(centre);
    column->addWidget(m_banner);
    column->addWidget(pages, 1);
    setCentralWidget(centre);
}

Timeline* MainWindow::makeTimeline() {
    auto* timeline = new Timeline(m_workspace.documents, m_workspace.playback);
    timeline->addEditing(
        m_actions.inSections({{"insert-blank-frame", "duplicate", "repeat-as-link", "delete-frames"}}),
        m_actions.inSections(frameMenuIds()));
    timeline->addLayerRows(m_actions.inSections({celMenuIds()}));
    follow(m_workspace.layout, &ChangeNotifier::changed, timeline, [=, this] {
        timeline->setClipChooserVisible(m_workspace.givesCanvasAllRoom());
        timeline->setEditingVisible(m_workspace.layout.value() != WindowLayout::Stage);
        timeline->setLayerRowsWanted(m_workspace.layout.value() == WindowLayout::Draw);
    });
    timeline->addTraces(m_workspace.review.traces);
    auto* sound = new LazyPage([this] { return makeSoundTrack(); }, timeline);
    timeline->layout()->addWidget(sound);
    follow(m_workspace.view, &ChangeNotifier::changed, sound,
           [=, this] { sound->setVisible(m_workspace.view.value() == View::Terminal); });
    return timeline;
}

QWidget* MainWindow::makeSoundTrack() {
    auto* sound = new SoundTrack(m_workspace.agent.sound);
    connect(sound, &SoundTrack::fileRequested, this, [this] {
        const QString path = askFileToOpen(this, FileDialogPurpose::Setup, tr("Load a Sound"),
                                           tr("Sounds (*.wav *.ogg *.mp3);;All files (*)"));
        if (!path.isEmpty()) {
            m_workspace.agent.sound.load(path);
        }
    });
    return sound;
}

void MainWindow::showDocument(DocumentManager::Change change) {
    DocumentManager& documents = m_workspace.documents;
    if (change == DocumentManager::Change::Opened) {
        m_banner->hide();
        if (documents.baked().hasOwnFile() && m_workspace.view.value() == View::Frame &&
            !m_workspace.gallery.isOpen()) {
            m_workspace.layout.set(documents.project().puppet ? WindowLayout::Animate : WindowLayout::Draw);
        }
    }

    // "[*]" is Qt's mark for unsaved changes, and doubling it makes it plain text.
    setWindowTitle(printable(documents.skin().identity.name.left(200)).replace("[*]", "[*][*]") +
                   (documents.current().isModified() ? " •" : ""));
    // Outside a review, only the first skin starts by itself: after that, a pose that the user chose is kept.
    const bool isLooking = m_workspace.drawing.options.value().tool == Tool::Hand;
    if (change == DocumentManager::Change::Opened &&
        (m_workspace.view.value() == View::Review || (isLooking && !m_hasPlayed))) {
        m_hasPlayed = m_hasPlayed || documents.player().canPlay();
        documents.player().setPlaying(true);
    }
}

} // namespace skinsmith
