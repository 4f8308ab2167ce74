#include "app/studio/gallery_commands.h"

#include "app/studio/report_export.h"
#include "widgets/common/controls.h"
#include "widgets/gallery/gallery_page.h"

#include <QAction>
#include <QDir>

namespace skinsmith {

GalleryCommands::GalleryCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      show(makeAction(this, "back-to-gallery", tr("Back to the &Gallery"), Glyph::Gallery,
                      Qt::CTRL | Qt::Key_G)),
      nextSkin(makeAction(this, "next-skin-in-gallery", tr("Next &Skin in the Gallery"), std::nullopt,
                          Qt::CTRL | Qt::Key_PageDown)),
      previousSkin(makeAction(this, "previous-skin-in-gallery", tr("Previous S&kin in the Gallery"),
                              std::nullopt, Qt::CTRL | Qt::Key_PageUp)),
      report(makeAction(this, "export-report", tr("Export a &Report…"), Glyph::Export, Qt::CTRL | Qt::Key_R)),
      page(new GalleryPage(workspace.gallery, {workspace.playback.reducedMotion, report})),
      m_workspace(workspace) {
    Document& document = workspace.document;
    Gallery& gallery = workspace.gallery;
    report->setIconText(tr("Report…"));
    connect(&document, &Document::foundMany, this,
            [&](const QString& folder, const QList<SkinLocation>& skins) {
                document.showNothing();
                gallery.open(folder, skins, document.chosenContract());
            });
    connect(page, &GalleryPage::skinChosen, this, &GalleryCommands::visit);
    connect(&document, &Document::copyAdded, this, &GalleryCommands::takeVisitor);
    connect(show, &QAction::triggered, &document, &Document::showNothing);
    for (const auto& [action, step] : {std::pair(nextSkin, 1), std::pair(previousSkin, -1)}) {
        connect(action, &QAction::triggered, this, [this, &document, step = step] {
            if (!page->openNeighbour(step)) {
                document.showNothing();
            }
        });
    }
    connect(report, &QAction::triggered, this, [=, this, &workspace] {
        workspace.showsGallery.value() ? askToReportOnMany(workspace, window, page->shownSkins())
                                       : askToReportOnOpenSkin(workspace, window);
    });
    follow(document.player(), &Player::settingsChanged, this,
           [this, &document] { page->grid->setMoving(!document.player().reducedMotion()); });

    const auto showAvailability = [this, &workspace] {
        show->setEnabled(workspace.gallery.isOpen() && workspace.document.isOpen());
        nextSkin->setEnabled(workspace.gallery.isOpen());
        previousSkin->setEnabled(workspace.gallery.isOpen());
        report->setEnabled(workspace.gallery.isOpen() || workspace.document.isOpen());
    };
    follow(gallery, &Gallery::replaced, this, showAvailability);
    connect(&document, &Document::rearranged, this,
            [&, showAvailability, shown = QString()](Document::Change change) mutable {
                // What was said of a skin, or done to it, shows on its card once it is left.
                if (const QString left = std::exchange(shown, document.skin().entryPath);
                    change == Document::Change::Opened && !left.isEmpty()) {
                    gallery.refresh(left);
                }
                if (!document.isOpen()) {
                    gallery.holdAgainst(document.chosenContract());
                }
                showAvailability();
            });
}

void GalleryCommands::visit(const QString& path) {
    m_awaited = QDir::cleanPath(path);
    m_workspace.drawing.options.edit([](ToolOptions& options) { options.tool = Tool::Hand; });
    m_workspace.view.set(View::Review);
    m_workspace.document.open(path);
}

void GalleryCommands::takeVisitor(WorkingCopy& copy) {
    if (copy.path() != m_awaited) {
        return;
    }
    // Once the new one is showing.
    QMetaObject::invokeMethod(
        this,
        [this, last = std::exchange(m_visitor, &copy)] {
            Document& document = m_workspace.document;
            if (document.copies().contains(last.data()) && !last->isModified() && !last->isSaving()) {
                document.close(*last);
            }
        },
        Qt::QueuedConnection);
}

} // namespace skinsmith
