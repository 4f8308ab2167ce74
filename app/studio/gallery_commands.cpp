#include "app/studio/gallery_commands.h"

#include "app/studio/gallery_batches.h"
#include "app/studio/report_export.h"
#include "core/compare/gate.h"
#include "widgets/common/controls.h"
#include "widgets/gallery/gallery_page.h"
#include "widgets/review/review_dialogs.h"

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
      onlyChanged(makeAction(this, "show-only-changed", tr("Show Only &What Changed…"))),
      repairSelected(makeAction(this, "repair-selected-skins", tr("Repair the Selected Skins…"))),
      waiveSelected(makeAction(this, "waive-in-selected-skins", tr("Waive in the Selected Skins…"))),
      page(new GalleryPage(workspace.gallery, {workspace.playback.reducedMotion, onlyChanged, report})),
      m_workspace(workspace) {
    DocumentManager& documents = workspace.documents;
    Gallery& gallery = workspace.gallery;
    report->setIconText(tr("Report…"));
    connect(&documents, &DocumentManager::foundMany, this,
            [&](const QString& folder, const QList<SkinLocation>& skins) {
                documents.showNothing();
                gallery.open(folder, skins, documents.chosenContract());
            });
    connect(page, &GalleryPage::skinChosen, this, &GalleryCommands::visit);
    connect(&documents, &DocumentManager::documentAdded, this, &GalleryCommands::takeVisitor);
    connect(show, &QAction::triggered, &documents, &DocumentManager::showNothing);
    for (const auto& [action, step] : {std::pair(nextSkin, 1), std::pair(previousSkin, -1)}) {
        connect(action, &QAction::triggered, this, [this, &documents, step = step] {
            if (!page->openNeighbour(step)) {
                documents.showNothing();
            }
        });
    }
    connectSelection(window);
    follow(documents.player(), &Player::settingsChanged, this,
           [this, &documents] { page->grid->setMoving(!documents.player().reducedMotion()); });

    const auto showAvailability = [this, &workspace] {
        show->setEnabled(workspace.gallery.isOpen() && workspace.documents.isOpen());
        nextSkin->setEnabled(workspace.gallery.isOpen());
        previousSkin->setEnabled(workspace.gallery.isOpen());
        report->setEnabled(workspace.gallery.isOpen() || workspace.documents.isOpen());
    };
    follow(gallery, &Gallery::replaced, this, showAvailability);
    connect(&documents, &DocumentManager::rearranged, this,
            [&, showAvailability, shown = QString()](DocumentManager::Change change) mutable {
                // What was said of a skin, or done to it, shows on its card once it is left.
                if (const QString left = std::exchange(shown, documents.skin().entryPath);
                    change == DocumentManager::Change::Opened && !left.isEmpty()) {
                    gallery.refresh(left);
                }
                if (!documents.isOpen()) {
                    gallery.setContract(documents.chosenContract());
                }
                showAvailability();
            });
}

void GalleryCommands::connectSelection(QWidget* window) {
    onlyChanged->setCheckable(true);
    onlyChanged->setIconText(tr("Only changed…"));
    addContextMenu(page->grid, {repairSelected, waiveSelected, report});
    connect(onlyChanged, &QAction::triggered, this, [=, this] { askWhatChanged(window); });
    connect(repairSelected, &QAction::triggered, this,
            [=, this] { askToRepairMany(m_workspace, window, page->selectedEntries()); });
    connect(waiveSelected, &QAction::triggered, this,
            [=, this] { askToWaiveInMany(m_workspace, window, page->selectedEntries()); });
    m_workspace.chosenInGallery = [this] {
        QList<SkinLocation> selected;
        if (!m_workspace.showsGallery.value()) {
            return selected;
        }
        std::ranges::transform(page->selectedEntries(), std::back_inserter(selected),
                               &Gallery::Entry::location);
        return selected.size() > 1 ? selected : page->shownSkins();
    };
    connect(report, &QAction::triggered, this, [=, this] {
        if (m_workspace.showsGallery.value()) {
            askToReportOnMany(m_workspace, window, m_workspace.chosenInGallery());
        } else {
            askToReportOnOpenSkin(m_workspace, window);
        }
    });
    const auto showAvailability = [this] {
        const bool isShown = m_workspace.showsGallery.value();
        onlyChanged->setEnabled(isShown);
        repairSelected->setEnabled(isShown && page->grid->selectionModel()->hasSelection());
        waiveSelected->setEnabled(repairSelected->isEnabled());
    };
    follow(m_workspace.showsGallery, &ChangeNotifier::changed, this, showAvailability);
    connect(page->grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, showAvailability);
    connect(&m_workspace.documents, &DocumentManager::foundMany, this, [=, this] {
        m_revision.clear();
        onlyChanged->setChecked(false);
        page->showOnly(std::nullopt);
        showAvailability();
    });
}

void GalleryCommands::askWhatChanged(QWidget* window) {
    std::optional<QSet<QString>> changed;
    m_revision.clear();
    if (onlyChanged->isChecked()) {
        askForRevision(window, [&](const QString& revision) -> Status {
            const Result<Gate> gate = Gate::open({m_workspace.gallery.folder(), revision});
            if (!gate) {
                return gate.error();
            }
            m_revision = revision;
            changed.emplace();
            for (const Gallery::Entry& entry : m_workspace.gallery.entries()) {
                if (gate->admits(entry.location)) {
                    *changed += QSet{entry.location.path};
                }
            }
            return Done{};
        });
    }
    onlyChanged->setChecked(changed.has_value());
    page->showOnly(changed);
    page->setFocus();
}

void GalleryCommands::visit(const QString& path) {
    m_awaited = QDir::cleanPath(path);
    m_workspace.view.set(View::Review);
    m_workspace.documents.open(path);
}

void GalleryCommands::takeVisitor(Document& document) {
    if (document.path() != m_awaited) {
        return;
    }
    // Once the new one is showing.
    QMetaObject::invokeMethod(
        this,
        [this, last = std::exchange(m_visitor, &document)] {
            DocumentManager& documents = m_workspace.documents;
            documents.player().selectClip(0);
            if (!m_revision.isEmpty() && documents.hasSkin()) {
                m_workspace.comparing.compareWithGit(m_revision, CompareSession::Failure::Quiet);
            }
            if (documents.all().contains(last.data()) && !last->isModified() && !last->isSaving()) {
                documents.close(*last);
            }
        },
        Qt::QueuedConnection);
}

} // namespace skinsmith
