#include "app/studio/help_commands.h"

#include "app/studio/manual_window.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_tree.h"

#include <QAction>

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

ManualWindow& manualAt(QWidget* window, const QString& link) {
    auto* manual = window->findChild<ManualWindow*>();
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
    QObject::connect(makeAction(window, "help", Tr::tr("&Help on This Screen"), std::nullopt, Qt::Key_F1),
                     &QAction::triggered, window,
                     [=, &workspace] { manualAt(window, pageForScreen(workspace)); });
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
