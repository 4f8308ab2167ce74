#include "app/studio/menus.h"

#include "app/studio/layout_switch.h"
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
#include <QToolButton>

namespace skinsmith {

namespace {

/// Each list is some commands' ids, with a separator between one list and the next.
class MenuBuilder {
public:
    MenuBuilder(QMainWindow& window, ActionRegistry& actions) : m_window(window), m_actions(actions) {}

    QMenu* addMenu(const QString& title, const QList<QStringList>& sections) {
        QMenu* menu = m_window.menuBar()->addMenu(title);
        fillMenu(menu, m_actions.inSections(sections));
        return menu;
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
    menus.defineSubmenu(
        "import", Tr::tr("&Import"),
        {{"import-file", "import-folder-of-strips-or-frames", "import-video", "split-strip-or-grid"},
         {"change-import"},
         {"import-linked-source-again", "unlink-source"}});
    menus.defineSubmenu("stage-set-up", Tr::tr("S&tage Set-up"),
                        {{"save-set-up-as-preset", "load-preset"},
                         {"load-stage-pack", "use-built-in-pack"},
                         {"add-backdrop", "add-prop", "keep-in-pack"}});
    menus.addMenu(Tr::tr("&File"), {{"new", "animate-drawing", "new-skin-files", "open", "open-folder",
                                     "open-recent", "reload"},
                                    {"import", "write-brief", "stage-set-up"},
                                    {"save", "save-as", "make-project", "close"},
                                    {"open-sample", "open-sample-puppet", "open-flawed-sample",
                                     "open-sample-avatar", "open-sample-sprite-catalog"},
                                    {"quit"}});
    menus.addMenu(
        Tr::tr("&Edit"),
        {{"undo", "redo"},
         {"cut", "copy", "paste", "clear"},
         {"select-all", "deselect", "invert-selection", "resize-selection", "carry-selection"},
         {"flip-horizontally", "flip-vertically", "rotate-left", "rotate-right", "scale-and-rotate", "pivot"},
         {"hue-saturation-and-brightness", "outline"},
         {"mark-selection-as-mouth", "mark-selection-as-badge", "character-has-no-emblem", "skin-details"},
         {"command-palette", "shortcuts"}});
    menus.defineSubmenu(
        "panels", Tr::tr("Pa&nels"),
        {{"panel-sheets", "panel-clips", "panel-findings", "panel-inspector", "panel-colour", "panel-layers",
          "panel-pose", "panel-history", "panel-notes", "panel-timeline", "reset-layout"}});
    menus.defineSubmenu("languages", Tr::tr("Lang&uage"),
                        {{"language-system", "language-en", "language-zh_CN", "language-es"}});
    menus.addMenu(Tr::tr("&View"),
                  {{"layout-draw", "layout-animate", "layout-review", "layout-stage", "layout-rig"},
                   {"view-frame", "view-contact-sheet", "view-stage", "view-terminal", "view-review",
                    "view-compare", "view-identity"},
                   {"zoom-in", "zoom-out", "zoom-to-fit"},
                   {"onion-skin", "onion-skin-over-art", "onion-skin-as-outlines", "pin-this-frame-as-ghost",
                    "guides", "pixel-grid", "traces"},
                   {"exported-pixels", "alpha-only", "hidden-rgb-only"},
                   {"playing-preview", "load-reference-image", "reference-opacity", "remove-reference"},
                   {"dark-theme", "light-theme"},
                   {"panels", "languages"}});
    menus.addMenu(Tr::tr("&Tools"),
                  {{"hand", "move",     "pencil",  "soft-brush",      "eraser",    "picker",
                    "heal", "clone",    "fill",    "replace-colour",  "rectangle", "ellipse",
                    "line", "gradient", "marquee", "ellipse-marquee", "lasso",     "polygon",
                    "wand", "warp"},
                   {"smaller-nib", "larger-nib", "swap-two-colours"},
                   {"paint-behind", "dither", "paint-on-selected-frames", "mirror-left-and-right",
                    "mirror-top-and-bottom", "wrap-round-edges"},
                   {"keyboard-pointer"}});
    menus.defineSubmenu(
        "puppet", Tr::tr("&Puppet"),
        {{"animate-layers", "adjust-joints", "hang-on-bone", "import-part-drawing", "give-clip-drawing"},
         {"copy-pose", "paste-pose", "mirror-pose", "reset-pose"},
         {"save-motion", "bake-puppet"}});
    menus.addMenu(Tr::tr("&Layer"),
                  layerMenuIds() +
                      QList<QStringList>{celMenuIds(), {"layer-above", "layer-below"}, {"puppet"}});
    menus.addMenu(Tr::tr("Fra&me"), frameMenuIds());
    const QList<QStringList> playback{{"play-or-pause", "play-all-rows"},
                                      {"previous-frame", "next-frame", "first-frame", "last-frame"},
                                      {"previous-clip", "next-clip"},
                                      {"loop", "as-declared", "client-timing", "reduced-motion"}};
    menus.addMenu(Tr::tr("&Clip"),
                  playback + clipMenuIds() +
                      QList<QStringList>{{"animate-clip", "animate-look", "edit-in-another-program"}});
}

void addOutputMenus(MenuBuilder& menus, const Workspace& workspace) {
    menus.addMenu(Tr::tr("F&indings"),
                  {{"next-finding", "previous-finding", "clear-highlight", "select-finding"},
                   {"repair", "fix", "apply-lossless-fixes", "conform"},
                   {"waive", "withdraw-waiver"},
                   {"load-contract", "remember-contract-for-this-skin"}});
    menus.addMenu(Tr::tr("Revie&w"),
                  {{"approve-clip", "clip-needs-changes", "clip-needs-changes-because", "clear-verdict"},
                   {"approve-all-clips", "decide-on-skin"},
                   {"answer-yes", "answer-no", "answer-not-applicable", "next-checklist-item",
                    "previous-checklist-item"},
                   {"pin-note"},
                   compareIds(),
                   {"back-to-gallery", "next-skin-in-gallery", "previous-skin-in-gallery",
                    "show-only-changed", "repair-selected-skins", "waive-in-selected-skins"}});
    menus.addMenu(
        Tr::tr("E&xport"),
        {{"try-on-desktop", "where-it-loads"},
         {"export-all", "export-targets"},
         {"export-as-package", "convert-to-pet", "convert-to-avatar", "convert-to-unchanged-avatar",
          "convert-to-sprite", "convert-to-atlas", "install-for-codex"},
         {"export-motion-previews", "export-contact-sheet", "export-layers", "export-true-pixels",
          "export-report"},
         {"export-stage", "copy-stage", "export-every-clip", "export-many-skins-on-this-stage",
          "export-line-up", "export-board-of-props", "export-stage-doubled", "export-stage-smooth"}});

    const QMenu* package = menus.addMenu(Tr::tr("&Package"), {{"build", "check"}});
    const QMenu* sprites =
        menus.addMenu(Tr::tr("Sp&rites"), {{"new-sheet"}, {"choose-content-folder", "copy-content-snippet"}});

    follow(workspace.documents, &DocumentManager::rearranged, package, [=, &workspace] {
        const Skin& skin = workspace.documents.skin();
        package->menuAction()->setVisible(packageRootOf(skin.entryPath).has_value());
        sprites->menuAction()->setVisible(workspace.documents.isOpen() && skin.medium == Medium::Map);
    });
    menus.addMenu(Tr::tr("&Help"), {{"about-skinsmith"}});
}

QWidget* makeContractCorner(DocumentManager& documents, const ActionRegistry& actions, QMenuBar& menus) {
    auto* picker = new ContractPicker(documents);
    QObject::connect(picker, &ContractPicker::fileRequested, actions["load-contract"], &QAction::trigger);
    auto* corner = new QWidget;
    auto* layouts = new LayoutSwitch(actions.inSections({{"layout-draw", "layout-animate", "layout-review",
                                                          "layout-stage", "layout-rig"}}),
                                     menus);
    corner->setLayout(makeRow({layouts, picker, new VerdictBadge(documents)}, 8));
    corner->layout()->setContentsMargins(0, 0, 6, 0);
    return corner;
}

} // namespace

QList<QStringList> frameMenuIds() {
    return {{"insert-blank-frame", "duplicate", "repeat-as-link", "unlink", "delete-frames"},
            {"copy-frames", "paste-frames"},
            {"select-every-frame", "move-earlier", "move-later", "reverse", "set-duration"},
            {"stand-on-baseline", "centre-on-anchor", "place-frames", "derive-from-another-frame",
             "rebuild-frame"}};
}

QList<QStringList> clipMenuIds() {
    return {{"add-clip", "add-variant", "clip-settings", "remove-clip"},
            {"retime", "make-left-run-from-right"}};
}

QList<QStringList> layerMenuIds() {
    return {{"add-layer", "duplicate-layer", "group-layer", "merge-down", "delete-layer"},
            {"raise-layer", "lower-layer"},
            {"show-layer", "lock-layer", "lock-alpha", "clip-layer"},
            {"carry-to-clip", "follow-head", "check-carried", "stop-carrying"}};
}

QStringList celMenuIds() {
    return {"link-cels", "link-cels-everywhere", "unlink-cels", "remove-cels"};
}

QStringList compareIds() {
    return {"compare-with-file", "compare-with-folder", "compare-with-what-is-saved",
            "compare-with-gits-head", "compare-with-revision"};
}

void buildMenus(QMainWindow& window, ActionRegistry& actions, Workspace& workspace) {
    MenuBuilder menus(window, actions);
    addEditingMenus(menus);
    addOutputMenus(menus, workspace);
    window.menuBar()->setCornerWidget(makeContractCorner(workspace.documents, actions, *window.menuBar()));
    actions.listCommandsOf(*window.menuBar());
}

} // namespace skinsmith
