#include "app/studio/menus.h"

#include "app/studio/workspace.h"
#include "core/base/text.h"
#include "widgets/commands/action_registry.h"
#include "widgets/common/controls.h"
#include "widgets/skin/contract_picker.h"
#include "widgets/skin/verdict_badge.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>

namespace skinsmith {

namespace {

/// Each list is some commands' ids, with a separator between one list and the next.
class MenuBuilder {
public:
    MenuBuilder(QMainWindow& window, ActionRegistry& actions) : m_window(window), m_actions(actions) {}

    void addMenu(const QString& title, const QList<QStringList>& sections) {
        fillMenu(m_window.menuBar()->addMenu(title), m_actions.inSections(sections));
    }

    /// A later menu lists it under `id`.
    void defineSubmenu(const QString& id, const QString& title, const QList<QStringList>& sections) {
        auto* menu = new QMenu(title, &m_window);
        fillMenu(menu, m_actions.inSections(sections));
        m_actions.addSubmenu(id, *menu);
    }

private:
    QMainWindow& m_window;
    ActionRegistry& m_actions;
};

void addEditingMenus(MenuBuilder& menus) {
    menus.defineSubmenu("import", Tr::tr("&Import"),
                        {{"import-file", "import-folder-of-strips-or-frames", "import-video"},
                         {"import-linked-source-again", "unlink-source"}});
    menus.addMenu(Tr::tr("&File"),
                  {{"new", "open", "open-folder", "open-recent", "reload"},
                   {"import", "write-brief"},
                   {"save", "save-as", "close"},
                   {"open-sample", "open-flawed-sample", "open-sample-avatar", "open-sample-sprite-catalog"},
                   {"export-stage", "export-contact-sheet", "export-motion-previews"},
                   {"quit"}});
    menus.addMenu(
        Tr::tr("&Edit"),
        {{"undo", "redo"},
         {"cut", "copy", "paste", "clear"},
         {"select-all", "deselect", "invert-selection"},
         {"flip-horizontally", "flip-vertically", "rotate-left", "rotate-right", "scale-and-rotate"},
         {"mark-selection-as-mouth", "mark-selection-as-badge", "character-has-no-emblem", "skin-details"},
         {"command-palette", "shortcuts"}});
    menus.defineSubmenu("panels", Tr::tr("Pa&nels"),
                        {{"panel-sheets", "panel-clips", "panel-findings", "panel-inspector", "panel-colour",
                          "panel-history", "panel-notes", "panel-timeline", "reset-layout"}});
    menus.defineSubmenu("languages", Tr::tr("Lang&uage"),
                        {{"language-system", "language-en", "language-zh_CN", "language-es"}});
    menus.addMenu(
        Tr::tr("&View"),
        {{"view-frame", "view-contact-sheet", "view-stage", "view-terminal", "view-review", "view-compare"},
         {"zoom-in", "zoom-out", "zoom-to-fit"},
         {"onion-skin", "pin-this-frame-as-ghost", "guides", "pixel-grid", "traces"},
         {"alpha-only", "hidden-rgb-only"},
         {"playing-preview", "load-reference-image", "reference-opacity", "remove-reference"},
         {"dark-theme", "light-theme"},
         {"panels", "languages"}});
    menus.addMenu(Tr::tr("&Tools"),
                  {{"hand", "move", "pencil", "soft-brush", "eraser", "picker", "fill", "replace-colour",
                    "rectangle", "ellipse", "line", "marquee", "lasso", "wand"},
                   {"smaller-nib", "larger-nib", "swap-two-colours"},
                   {"mirror-left-and-right", "mirror-top-and-bottom", "wrap-round-edges"},
                   {"keyboard-pointer"}});
    menus.addMenu(Tr::tr("Fra&me"), frameMenuIds());
    const QList<QStringList> playback{{"play-or-pause", "play-all-rows"},
                                      {"previous-frame", "next-frame", "first-frame", "last-frame"},
                                      {"previous-clip", "next-clip"},
                                      {"loop", "as-declared", "client-timing", "reduced-motion"}};
    menus.addMenu(Tr::tr("&Clip"), playback + clipMenuIds());
}

void addOutputMenus(MenuBuilder& menus) {
    menus.addMenu(Tr::tr("F&indings"), {{"next-finding", "previous-finding", "clear-highlight"},
                                        {"fix", "apply-lossless-fixes", "conform"},
                                        {"waive", "withdraw-waiver"},
                                        {"load-contract", "remember-contract-for-this-skin"}});
    menus.addMenu(Tr::tr("Revie&w"),
                  {{"approve-clip", "clip-needs-changes", "clear-verdict"},
                   {"answer-yes", "answer-no", "next-checklist-item", "previous-checklist-item"},
                   {"pin-note"},
                   compareIds(),
                   {"back-to-gallery", "next-skin-in-gallery", "previous-skin-in-gallery"},
                   {"export-report"}});
    menus.addMenu(Tr::tr("&Stage"),
                  {{"export-stage", "copy-stage"},
                   {"export-every-clip", "export-many-skins-on-this-stage", "export-board-of-props"},
                   {"save-set-up-as-preset", "load-preset"},
                   {"load-stage-pack", "use-built-in-pack"}});
    menus.addMenu(Tr::tr("&Package"),
                  {{"export-as-package", "convert-to-pet", "convert-to-avatar", "convert-to-atlas"},
                   {"build", "check"},
                   {"export-motion-previews", "install-for-codex"}});
    menus.addMenu(Tr::tr("Sp&rites"),
                  {{"new-sheet", "split-strip-or-grid"}, {"choose-content-folder", "copy-content-snippet"}});
    menus.addMenu(Tr::tr("&Help"), {{"about-skinsmith"}});
}

QWidget* makeContractCorner(DocumentManager& documents, const ActionRegistry& actions) {
    auto* picker = new ContractPicker(documents);
    QObject::connect(picker, &ContractPicker::fileRequested, actions["load-contract"], &QAction::trigger);
    auto* corner = new QWidget;
    corner->setLayout(
        makeRow({makeLabel(Tr::tr("Contract"), LabelLook::Quiet), picker, new VerdictBadge(documents)}, 8));
    corner->layout()->setContentsMargins(0, 0, 6, 0);
    return corner;
}

} // namespace

QList<QStringList> frameMenuIds() {
    return {{"insert-blank-frame", "duplicate", "repeat-as-link", "unlink", "delete-frames"},
            {"select-every-frame", "move-earlier", "move-later", "reverse", "set-duration"},
            {"stand-on-baseline", "centre-on-anchor", "derive-from-another-frame"}};
}

QList<QStringList> clipMenuIds() {
    return {{"add-clip", "add-variant", "clip-settings", "remove-clip"}, {"make-left-run-from-right"}};
}

QStringList compareIds() {
    return {"compare-with-file", "compare-with-folder", "compare-with-what-is-saved",
            "compare-with-gits-head"};
}

void buildMenus(QMainWindow& window, ActionRegistry& actions, Workspace& workspace) {
    MenuBuilder menus(window, actions);
    addEditingMenus(menus);
    addOutputMenus(menus);
    window.menuBar()->setCornerWidget(makeContractCorner(workspace.documents, actions));
    actions.listCommandsOf(*window.menuBar());
}

} // namespace skinsmith
