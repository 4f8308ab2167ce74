#include "app/studio/help_commands.h"

#include "app/studio/manual_window.h"
#include "core/base/text.h"
#include "widgets/carry/in_between_dialog.h"
#include "widgets/commands/shortcuts_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/import/brief_dialog.h"
#include "widgets/import/cut_out_dialog.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/video_dialog.h"
#include "widgets/packaging/export_dialog.h"

#include <QAction>
#include <QApplication>

namespace skinsmith {
namespace {

QString pageOfView(View view) {
    switch (view) {
    case View::ContactSheet: return "docs/studio.md#contact-sheet";
    case View::Stage: return "docs/stage.md";
    case View::Terminal: return "docs/avatars.md";
    case View::Review: return "docs/review.md#verdicts";
    case View::Compare: return "docs/review.md#compare";
    case View::Identity: return "docs/review.md#identity";
    case View::Frame: break;
    }
    return "docs/studio.md#frame-view";
}

QString pageForScreen(const Workspace& workspace) {
    if (!workspace.documents.isOpen()) {
        return workspace.showsGallery.value() ? "docs/review.md#gallery" : "docs/studio.md";
    }
    switch (workspace.layout.value()) {
    case WindowLayout::Draw:
        return workspace.carrying.checkedLayer.value() != 0 ? "docs/carrying.md" : "docs/drawing.md";
    case WindowLayout::Animate: return "docs/puppets.md#pose-it";
    case WindowLayout::Rig: return "docs/puppets.md#animate-a-drawing";
    case WindowLayout::Review:
    case WindowLayout::Stage: break;
    }
    const View view = workspace.view.value();
    const bool isOfSprites =
        workspace.documents.skin().isInCatalog() && (view == View::Frame || view == View::Stage);
    return isOfSprites ? "docs/sprites.md" : pageOfView(view);
}

std::optional<QString> pageOfDialog(const QDialog& dialog) {
    // A class comes before the one that it extends.
    const std::initializer_list<std::pair<const QMetaObject*, const char*>> pages{
        {&ImportDialog::staticMetaObject, "docs/importing.md#sources"},
        {&RepairDialog::staticMetaObject, "docs/importing.md#repair"},
        {&CutOutDialog::staticMetaObject, "docs/importing.md#photographs-and-paper"},
        {&VideoDialog::staticMetaObject, "docs/importing.md#video"},
        {&BriefDialog::staticMetaObject, "docs/importing.md#briefs"},
        {&InBetweenDialog::staticMetaObject, "docs/carrying.md#in-betweens"},
        {&ExportDialog::staticMetaObject, "docs/studio.md#export"},
        {&ShortcutsDialog::staticMetaObject, "docs/studio.md#keys"}};
    for (const auto& [kind, page] : pages) {
        if (dialog.metaObject()->inherits(kind)) {
            return page;
        }
    }
    return std::nullopt;
}

ManualWindow& manualAt(QWidget* window, const QString& link) {
    auto* manual = window->findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (manual == nullptr) {
        manual = new ManualWindow(window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->showPage(link);
    return *manual;
}

} // namespace

void makeHelpCommands(const Workspace& workspace, const FindingsTree& findings, QWidget* window) {
    QAction* help = makeAction(window, "help", Tr::tr("&Help on This Screen"), std::nullopt, Qt::Key_F1);
    QObject::connect(help, &QAction::triggered, window, [=, &workspace] {
        // A modal dialog blocks every window but its own children.
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr) {
            manualAt(dialog, pageOfDialog(*dialog).value_or(pageForScreen(workspace)));
        } else {
            manualAt(window, pageForScreen(workspace));
        }
    });
    // The menu's keys do not reach into a dialog.
    QObject::connect(qApp, &QApplication::focusChanged, help, [help] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->addAction(help);
        }
    });
    QObject::connect(makeAction(window, "manual", Tr::tr("&Manual")), &QAction::triggered, window,
                     [=] { manualAt(window, "README.md"); });
    QAction* explain =
        makeAction(window, "explain-rule", Tr::tr("About the &Rule"), Glyph::Note, Qt::SHIFT | Qt::Key_F1);
    explain->setIconText(Tr::tr("Rule"));
    QObject::connect(explain, &QAction::triggered, window, [=, &findings] {
        manualAt(window, "docs/rules.md#when-each-fires").find(idOf(findings.chosenFindings().first().rule));
    });
    follow(findings, &FindingsTree::choiceChanged, explain,
           [=, &findings] { explain->setEnabled(!findings.chosenFindings().isEmpty()); });
}

} // namespace skinsmith
