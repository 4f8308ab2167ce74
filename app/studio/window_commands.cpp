#include "app/studio/window_commands.h"

#include "app/studio/view_area.h"
#include "app/studio/workspace.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/theme/icons.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMessageBox>

namespace skinsmith {

namespace {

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

void addUndoAndRedo(QObject* owner, const QUndoGroup& history) {
    QAction* undo = history.createUndoAction(owner, Tr::tr("&Undo"));
    QAction* redo = history.createRedoAction(owner, Tr::tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIcon(iconOf(Glyph::Undo));
    redo->setIcon(iconOf(Glyph::Redo));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
}

void addViewsAndThemes(QObject* owner, Workspace& workspace) {
    auto* views = new QActionGroup(owner);
    for (const auto& [view, text] : {std::pair(View::Frame, Tr::tr("&Frame")),
                                     {View::ContactSheet, Tr::tr("&Contact Sheet")},
                                     {View::Stage, Tr::tr("&Stage")},
                                     {View::Terminal, Tr::tr("Ter&minal")},
                                     {View::Review, Tr::tr("&Board")},
                                     {View::Compare, Tr::tr("Com&pare")},
                                     {View::Identity, Tr::tr("Identit&y")}}) {
        makeChoice(views, "view-" + nameOf(view, viewNames), text, workspace.view, view, shortcutOf(view));
    }
    auto* layouts = new QActionGroup(owner);
    for (const auto& [layout, text] : {std::pair(WindowLayout::Draw, Tr::tr("Draw")),
                                       {WindowLayout::Animate, Tr::tr("Animate")},
                                       {WindowLayout::Review, Tr::tr("Review")},
                                       {WindowLayout::Stage, Tr::tr("Stage")},
                                       {WindowLayout::Rig, Tr::tr("Rig")}}) {
        makeChoice(layouts, "layout-" + nameOf(layout, windowLayoutNames),
                   formatText(Tr::tr("%1 Layout"), text), workspace.layout, layout,
                   Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(layout)))
            ->setIconText(text);
    }
    auto* themes = new QActionGroup(owner);
    makeChoice(themes, "dark-theme", Tr::tr("&Dark Theme"), workspace.theme, Theme::Dark);
    makeChoice(themes, "light-theme", Tr::tr("&Light Theme"), workspace.theme, Theme::Light);
}

void addLanguages(QObject* owner, Workspace& workspace) {
    auto* group = new QActionGroup(owner);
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
        group->addAction(action);
    }
}

void addFindingSteps(QObject* owner, Workspace& workspace, FindingsTree& tree) {
    DocumentManager& documents = workspace.documents;
    QAction* next =
        makeCommand(owner, "next-finding", Tr::tr("&Next Finding"), Qt::Key_F8, [&] { tree.stepFinding(1); });
    QAction* previous = makeCommand(owner, "previous-finding", Tr::tr("&Previous Finding"),
                                    Qt::SHIFT | Qt::Key_F8, [&] { tree.stepFinding(-1); });
    QAction* clear = makeCommand(owner, "clear-highlight", Tr::tr("&Clear the Highlight"), Qt::Key_Escape,
                                 [&] { documents.setSpotlight(std::nullopt); });
    const auto showAvailability = [=, &documents] {
        next->setEnabled(!documents.findings().isEmpty());
        previous->setEnabled(!documents.findings().isEmpty());
        clear->setEnabled(documents.spotlight().has_value());
    };
    follow(documents, &DocumentManager::changed, owner, showAvailability);
    QObject::connect(&documents, &DocumentManager::spotlightChanged, owner, showAvailability);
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

} // namespace

QObject* makeWindowCommands(Workspace& workspace, FindingsTree& findings, QMainWindow& window) {
    auto* owner = new QObject(&window);
    addUndoAndRedo(owner, workspace.documents.history());
    addViewsAndThemes(owner, workspace);
    addLanguages(owner, workspace);
    addFindingSteps(owner, workspace, findings);
    makeCommand(owner, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&] { window.close(); });
    makeCommand(owner, "about-skinsmith", Tr::tr("&About Skinsmith"), {}, [&] { showAbout(&window); });
    return owner;
}

} // namespace skinsmith
