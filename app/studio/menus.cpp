#include "app/studio/menus.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/skin/contract_picker.h"
#include "widgets/skin/verdict_badge.h"
#include "widgets/theme/icons.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace skinsmith {
namespace {

using Section = QList<QAction*>;

QMenu* addMenu(QMainWindow& window, const QString& title, const QList<Section>& sections) {
    QMenu* menu = window.menuBar()->addMenu(title);
    for (const Section& section : sections) {
        menu->addSeparator();
        menu->addActions(section);
    }
    return menu;
}

template <typename Slot>
QAction* makeCommand(QObject* parent, const QString& id, const QString& text, const QKeySequence& shortcut,
                     const Slot& run) {
    QAction* action = makeAction(parent, id, text, std::nullopt, shortcut);
    QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

template <typename Value>
QAction* makeChoice(QActionGroup* group, const QString& id, const QString& text, Observable<Value>& source,
                    Value value, const QKeySequence& shortcut = {}) {
    QAction* action = makeCommand(group, id, text, shortcut, [=, &source] { source.set(value); });
    action->setCheckable(true);
    follow(source, &ChangeNotifier::changed, action,
           [=, &source] { action->setChecked(source.value() == value); });
    return group->addAction(action);
}

void addEditMenu(QMainWindow& window, const MenuSources& sources) {
    const SelectionActions& selection = sources.selection;
    QUndoGroup& history = sources.workspace.documents.history();
    QAction* undo = history.createUndoAction(&window, Tr::tr("&Undo"));
    QAction* redo = history.createRedoAction(&window, Tr::tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIcon(iconOf(Glyph::Undo));
    redo->setIcon(iconOf(Glyph::Redo));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    addMenu(
        window, Tr::tr("&Edit"),
        {{undo, redo},
         {selection.cut, selection.copy, selection.paste, selection.clear},
         {selection.selectAll, selection.deselect, selection.invert},
         {selection.flipAcross, selection.flipDown, selection.rotateLeft, selection.rotateRight,
          selection.transform},
         {selection.markMouth, selection.markBadge, sources.reviewing.hasNoEmblem, sources.frames.details},
         {sources.commands.openPalette, sources.commands.editShortcuts}});
}

void addToolsMenu(QMainWindow& window, const MenuSources& sources) {
    const ToolActions& tools = sources.workspace.tools;
    addMenu(window, Tr::tr("&Tools"),
            {tools.tools(),
             {tools.smaller, tools.larger, tools.swapColours},
             {tools.mirrorAcross, tools.mirrorDown, tools.wrap},
             {sources.views.keyboardPointer()}});
}

void addLanguages(QMenu& menu, Workspace& workspace) {
    auto* group = new QActionGroup(&menu);
    // Each is named in itself, so that one who cannot read the window can find it.
    const std::array languages{std::pair(Language::System, Tr::tr("As the System")),
                               std::pair(Language::English, QString("English")),
                               std::pair(Language::Chinese, QString("简体中文（模型翻译）")),
                               std::pair(Language::Spanish, QString("Español (traducido por un modelo)"))};
    const Language stored = storedLanguage();
    for (const auto& [language, name] : languages) {
        QAction* action = makeCommand(
            group, "language-" + nameOf(language, languageNames), name, {}, [chosen = language, &workspace] {
                storeLanguage(chosen);
                emit workspace.succeeded(Tr::tr("The language changes when Skinsmith is next started."));
            });
        action->setCheckable(true);
        action->setChecked(language == stored);
        menu.addAction(group->addAction(action));
    }
}

void addViewMenu(QMainWindow& window, const MenuSources& sources) {
    Workspace& workspace = sources.workspace;
    const CanvasActions& canvas = workspace.canvasActions;
    auto* views = new QActionGroup(&window);
    auto* themes = new QActionGroup(&window);
    const auto viewChoice = [&](const QString& id, const QString& text, View view) {
        return makeChoice(views, "view-" + id, text, workspace.view, view, shortcutOf(view));
    };
    QMenu* menu = addMenu(
        window, Tr::tr("&View"),
        {{viewChoice("frame", Tr::tr("&Frame"), View::Frame),
          viewChoice("contact-sheet", Tr::tr("&Contact Sheet"), View::ContactSheet),
          viewChoice("stage", Tr::tr("&Stage"), View::Stage),
          viewChoice("terminal", Tr::tr("Ter&minal"), View::Terminal),
          viewChoice("review", Tr::tr("&Review"), View::Review),
          viewChoice("compare", Tr::tr("Com&pare"), View::Compare)},
         {sources.views.zoomIn, sources.views.zoomOut, sources.views.zoomToFit},
         {canvas.onionSkin, canvas.pinFrame, canvas.guides, canvas.pixelGrid, workspace.review.traces},
         {canvas.alphaOnly, canvas.hiddenRgbOnly},
         {workspace.tools.preview, sources.drawing.loadReference, sources.drawing.fadeReference,
          sources.drawing.removeReference},
         {makeChoice(themes, "dark-theme", Tr::tr("&Dark Theme"), workspace.theme, Theme::Dark),
          makeChoice(themes, "light-theme", Tr::tr("&Light Theme"), workspace.theme, Theme::Light)}});
    menu->addSeparator();
    menu->addMenu(Tr::tr("Pa&nels"))->addActions(sources.panelActions);
    addLanguages(*menu->addMenu(Tr::tr("Lang&uage")), workspace);
}

void addFindingsMenu(QMainWindow& window, const MenuSources& sources) {
    FindingsTree& tree = sources.findings;
    DocumentManager& documents = sources.workspace.documents;
    QAction* next = makeCommand(&window, "next-finding", Tr::tr("&Next Finding"), Qt::Key_F8,
                                [&] { tree.stepFinding(1); });
    QAction* previous = makeCommand(&window, "previous-finding", Tr::tr("&Previous Finding"),
                                    Qt::SHIFT | Qt::Key_F8, [&] { tree.stepFinding(-1); });
    QAction* clear = makeCommand(&window, "clear-highlight", Tr::tr("&Clear the Highlight"), Qt::Key_Escape,
                                 [&] { documents.setSpotlight(std::nullopt); });
    const auto showAvailability = [=, &documents] {
        next->setEnabled(!documents.findings().isEmpty());
        previous->setEnabled(!documents.findings().isEmpty());
        clear->setEnabled(documents.spotlight().has_value());
    };
    follow(documents, &DocumentManager::changed, &window, showAvailability);
    QObject::connect(&documents, &DocumentManager::spotlightChanged, &window, showAvailability);
    addMenu(window, Tr::tr("F&indings"),
            {{next, previous, clear},
             {sources.repairs.fix, sources.repairs.fixLosslessly, sources.repairs.conform},
             {sources.reviewing.waive, sources.reviewing.unwaive},
             {sources.opening.loadContractFile, sources.opening.rememberContractChoice}});
}

void addReviewMenu(QMainWindow& window, const MenuSources& sources) {
    const ReviewSession& review = sources.workspace.review;
    const GalleryCommands& gallery = sources.gallery;
    addMenu(window, Tr::tr("Revie&w"),
            {{review.approve, review.needsChanges, review.clearVerdict},
             {review.yes, review.no, review.nextItem, review.previousItem},
             {review.pinNote},
             sources.reviewing.versionSources(),
             {gallery.show, gallery.nextSkin, gallery.previousSkin},
             {gallery.report}});
}

void showAbout(QWidget* window) {
    QMessageBox::about(
        window, Tr::tr("About Skinsmith"),
        formatText(
            Tr::tr("Skinsmith %1, a studio for animated character skins. MIT licence.\n\nThe stage and "
                   "the sample were drawn for Skinsmith. They stand in for SmolForge’s own art."),
            QString(SKINSMITH_VERSION)) +
            "\n\n" +
            Tr::tr(
                "The Chinese and Spanish texts are model-translated. No native speaker has reviewed them."));
}

QWidget* makeContractCorner(const MenuSources& sources) {
    auto* picker = new ContractPicker(sources.workspace.documents);
    QObject::connect(picker, &ContractPicker::fileRequested, sources.opening.loadContractFile,
                     &QAction::trigger);
    auto* corner = new QWidget;
    corner->setLayout(makeRow({makeLabel(Tr::tr("Contract"), LabelLook::Quiet), picker,
                               new VerdictBadge(sources.workspace.documents)},
                              8));
    corner->layout()->setContentsMargins(0, 0, 6, 0);
    return corner;
}

} // namespace

void buildMenus(QMainWindow& window, const MenuSources& sources) {
    const OpenCommands& opening = sources.opening;
    const ExportCommands& exports = sources.exports;
    const RepairCommands& repairs = sources.repairs;
    auto* importing = new QMenu(Tr::tr("&Import"), &window);
    fillMenu(importing, {repairs.importFile, repairs.importFolder, repairs.importVideo, nullptr,
                         repairs.importLinked, repairs.unlink});
    const PlaybackActions& playback = sources.workspace.playback;
    addMenu(
        window, Tr::tr("&File"),
        {{sources.drawing.newSkin, opening.openFile, opening.openFolder, opening.recentMenu->menuAction(),
          opening.reload},
         {importing->menuAction(), repairs.writeBrief},
         {sources.saving.save, sources.saving.saveAs, sources.saving.close},
         {opening.openSample, opening.openFlawedSample, opening.openAvatarSample, opening.openCatalogSample},
         {exports.exportStage, exports.exportContactSheet, sources.packages.previews},
         {makeCommand(&window, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&] { window.close(); })}});
    addEditMenu(window, sources);
    addViewMenu(window, sources);
    addToolsMenu(window, sources);
    fillMenu(window.menuBar()->addMenu(Tr::tr("Fra&me")), sources.frames.frameMenu());
    QMenu* clipMenu =
        addMenu(window, Tr::tr("&Clip"),
                {{playback.play, sources.views.playAllRows},
                 {playback.previousFrame, playback.nextFrame, playback.firstFrame, playback.lastFrame},
                 {playback.previousClip, playback.nextClip},
                 {playback.loop, playback.asDeclared, playback.clientTiming, playback.reducedMotion}});
    fillMenu(clipMenu, QList<QAction*>{nullptr} + sources.frames.clipMenu());
    addFindingsMenu(window, sources);
    addReviewMenu(window, sources);
    addMenu(window, Tr::tr("&Stage"),
            {{exports.exportStage, exports.copyStage},
             {exports.exportEveryClip, exports.exportManyStages, exports.exportPropsBoard},
             {exports.savePreset, exports.loadPreset},
             {exports.loadPack, exports.useBuiltInPack}});
    const PackageCommands& packages = sources.packages;
    addMenu(window, Tr::tr("&Package"),
            {{packages.toPackage, packages.toPet, packages.toAvatar, packages.toAtlas},
             {packages.build, packages.check},
             {packages.previews, packages.install}});
    addMenu(window, Tr::tr("Sp&rites"),
            {{sources.sprites.newSheet, sources.sprites.splitImage},
             {sources.sprites.chooseContent, sources.views.copySnippet()}});
    addMenu(window, Tr::tr("&Help"),
            {{makeCommand(&window, "about-skinsmith", Tr::tr("&About Skinsmith"), {},
                          [&] { showAbout(&window); })}});
    window.menuBar()->setCornerWidget(makeContractCorner(sources));
}

} // namespace skinsmith
