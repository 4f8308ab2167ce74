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

QStringList layoutIds() {
    return {"layout-draw", "layout-animate", "layout-review", "layout-stage", "layout-rig"};
}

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

    /// For commands whose place is a panel or a dialog. The palette lists them under `title`, and their keys
    /// work.
    void addUnlisted(const QString& title, const QStringList& ids) {
        QMenu* menu = addMenu(title, {ids});
        menu->menuAction()->setVisible(false);
        m_window.addActions(menu->actions());
    }

private:
    QMainWindow& m_window;
    ActionRegistry& m_actions;
};

void addFileMenu(MenuBuilder& menus) {
    menus.defineSubmenu("samples", Tr::tr("Open a Sam&ple"),
                        {{"open-sample", "open-sample-puppet", "open-flawed-sample", "open-sample-avatar",
                          "open-sample-sprite-catalog"}});
    menus.defineSubmenu(
        "import", Tr::tr("&Import"),
        {{"import-file", "import-folder-of-strips-or-frames", "import-video", "split-strip-or-grid"},
         {"change-import", "import-linked-source-again", "unlink-source"},
         {"write-brief"}});
    menus.defineSubmenu("stage-set-up", Tr::tr("S&tage Set-up"),
                        {{"save-set-up-as-preset", "load-preset"},
                         {"load-stage-pack", "use-built-in-pack"},
                         {"add-backdrop", "add-prop", "keep-in-pack"}});
    menus.addMenu(Tr::tr("&File"), {{"new", "animate-drawing", "import"},
                                    {"open", "open-folder", "open-recent", "samples", "reload"},
                                    {"save", "save-as", "make-project"},
                                    {"export", "export-all", "export-targets", "stage-set-up"},
                                    {"close", "quit"}});
}

void addEditMenu(MenuBuilder& menus) {
    menus.defineSubmenu(
        "select", Tr::tr("&Select"),
        {{"select-all", "deselect", "invert-selection", "resize-selection"}, {"carry-selection"}});
    menus.defineSubmenu("transform", Tr::tr("Trans&form"),
                        {{"flip-horizontally", "flip-vertically", "rotate-left", "rotate-right"},
                         {"scale-and-rotate", "pivot"}});
    menus.defineSubmenu("mark", Tr::tr("Mar&k"),
                        {{"mark-selection-as-mouth", "mark-selection-as-badge", "character-has-no-emblem"}});
    menus.addMenu(Tr::tr("&Edit"), {{"undo", "redo"},
                                    {"cut", "copy", "paste", "clear"},
                                    {"select", "transform", "mark"},
                                    {"hue-saturation-and-brightness", "outline"},
                                    {"shortcuts"}});
}

void addViewMenu(MenuBuilder& menus) {
    menus.defineSubmenu("layouts", Tr::tr("&Layout"), {layoutIds()});
    menus.defineSubmenu("views", Tr::tr("&Show"),
                        {{"view-frame", "view-contact-sheet", "view-terminal", "view-review", "view-compare",
                          "view-identity"}});
    menus.defineSubmenu("panels", Tr::tr("Pa&nels"),
                        {{"panel-sheets", "panel-clips", "panel-findings", "panel-inspector", "panel-colour",
                          "panel-layers", "panel-pose", "panel-history", "panel-notes", "panel-timeline"},
                         {"reset-layout"}});
    menus.defineSubmenu("orientation", Tr::tr("&Mirror and Turn"),
                        {{"mirror-view", "turn-view-left", "turn-view-right", "upright-view"}});
    menus.defineSubmenu("ghosts", Tr::tr("Ghosts"),
                        {{"onion-skin-over-art", "onion-skin-as-outlines", "pin-this-frame-as-ghost"}});
    menus.defineSubmenu("pixels", Tr::tr("&Pixels"), {{"exported-pixels", "alpha-only", "hidden-rgb-only"}});
    menus.defineSubmenu("reference", Tr::tr("&Reference Image"),
                        {{"load-reference-image", "reference-opacity", "remove-reference"}});
    menus.defineSubmenu("themes", Tr::tr("T&heme"), {{"dark-theme", "light-theme"}});
    menus.defineSubmenu("languages", Tr::tr("Lang&uage"),
                        {{"language-system", "language-en", "language-zh_CN", "language-es"}});
    menus.addMenu(Tr::tr("&View"), {{"layouts", "views", "panels"},
                                    {"zoom-in", "zoom-out", "zoom-to-fit", "orientation"},
                                    {"onion-skin", "ghosts", "guides", "pixel-grid", "traces", "pixels",
                                     "reference", "playing-preview", "keyboard-pointer"},
                                    {"themes", "languages"}});
}

void addArtMenus(MenuBuilder& menus) {
    menus.defineSubmenu("cels", Tr::tr("Dra&wings"), {celMenuIds()});
    menus.defineSubmenu(
        "puppet", Tr::tr("&Puppet"),
        {{"animate-layers", "adjust-joints", "hang-on-bone", "import-part-drawing", "give-clip-drawing"},
         {"copy-pose", "paste-pose", "mirror-pose", "reset-pose"},
         {"save-motion", "bake-puppet"}});
    menus.addMenu(Tr::tr("L&ayer"), layerMenuIds() + QList<QStringList>{{"cels", "puppet"}});
    menus.addMenu(Tr::tr("F&rame"), frameMenuIds());
    menus.defineSubmenu("playback", Tr::tr("&Playback"),
                        {{"play-or-pause", "play-all-rows"},
                         {"previous-frame", "next-frame", "first-frame", "last-frame"},
                         {"previous-clip", "next-clip"},
                         {"loop", "as-declared", "client-timing", "reduced-motion"}});
    menus.addMenu(Tr::tr("&Clip"), clipMenuIds() + QList<QStringList>{{"animate-clip", "animate-look",
                                                                       "edit-in-another-program"},
                                                                      {"playback"}});
}

void addSkinMenu(MenuBuilder& menus, const ActionRegistry& actions, const DocumentManager& documents) {
    menus.defineSubmenu("findings", Tr::tr("&Findings"),
                        {{"next-finding", "previous-finding", "clear-highlight", "select-finding"},
                         {"fix", "waive", "withdraw-waiver", "explain-rule"}});
    menus.defineSubmenu("contracts", Tr::tr("Co&ntract"),
                        {{"load-contract", "remember-contract-for-this-skin"}});
    menus.defineSubmenu(
        "verdicts", Tr::tr("&Verdicts"),
        {{"approve-clip", "clip-needs-changes", "clip-needs-changes-because", "clear-verdict"},
         {"approve-all-clips", "decide-on-skin"},
         {"answer-yes", "answer-no", "answer-not-applicable", "next-checklist-item",
          "previous-checklist-item"},
         {"pin-note"}});
    menus.defineSubmenu("compare", Tr::tr("Co&mpare"), {compareIds()});
    menus.defineSubmenu("gallery", Tr::tr("&Gallery"),
                        {{"back-to-gallery", "next-skin-in-gallery", "previous-skin-in-gallery"},
                         {"show-only-changed", "repair-selected-skins", "waive-in-selected-skins"}});
    menus.defineSubmenu("package", Tr::tr("&Package"), {{"build", "check"}});
    menus.defineSubmenu("sprites", Tr::tr("&Sprites"),
                        {{"new-sheet"}, {"choose-content-folder", "copy-content-snippet"}});
    const QMenu* skin =
        menus.addMenu(Tr::tr("&Skin"), {{"skin-details", "contracts"},
                                        {"findings", "repair", "apply-lossless-fixes", "conform"},
                                        {"verdicts", "compare", "gallery"},
                                        {"try-on-desktop", "where-it-loads", "package", "sprites"}});
    follow(documents, &DocumentManager::rearranged, skin,
           [&documents, package = actions["package"], sprites = actions["sprites"]] {
               package->setVisible(packageRootOf(documents.skin().entryPath).has_value());
               sprites->setVisible(documents.isOpen() && documents.skin().medium == Medium::Map);
           });
}

void addUnlistedCommands(MenuBuilder& menus) {
    menus.addUnlisted(Tr::tr("Tools"), {"hand",
                                        "move",
                                        "pencil",
                                        "soft-brush",
                                        "eraser",
                                        "picker",
                                        "heal",
                                        "clone",
                                        "fill",
                                        "replace-colour",
                                        "rectangle",
                                        "ellipse",
                                        "line",
                                        "gradient",
                                        "marquee",
                                        "ellipse-marquee",
                                        "lasso",
                                        "polygon",
                                        "wand",
                                        "warp",
                                        "smaller-nib",
                                        "larger-nib",
                                        "swap-two-colours",
                                        "paint-behind",
                                        "dither",
                                        "paint-on-selected-frames",
                                        "mirror-left-and-right",
                                        "mirror-top-and-bottom",
                                        "wrap-round-edges"});
    menus.addUnlisted(Tr::tr("Export"), {"export-as-package",    "convert-to-pet",
                                         "convert-to-avatar",    "convert-to-unchanged-avatar",
                                         "convert-to-sprite",    "convert-to-atlas",
                                         "install-for-codex",    "export-motion-previews",
                                         "export-contact-sheet", "export-layers",
                                         "export-true-pixels",   "export-report",
                                         "export-stage",         "copy-stage",
                                         "export-every-clip",    "export-many-skins-on-this-stage",
                                         "export-line-up",       "export-board-of-props",
                                         "export-stage-doubled", "export-stage-smooth"});
    menus.addUnlisted(Tr::tr("More"), {"view-stage", "layer-above", "layer-below", "new-skin-files"});
}

QWidget* makeContractCorner(Workspace& workspace, const ActionRegistry& actions, QMenuBar& menus) {
    DocumentManager& documents = workspace.documents;
    auto* picker = new ContractPicker(documents);
    QObject::connect(picker, &ContractPicker::fileRequested, actions["load-contract"], &QAction::trigger);
    auto* corner = new QWidget;
    auto* layouts = new LayoutSwitch(actions.inSections({layoutIds()}), menus);
    QLabel* label = makeLabel(Tr::tr("Contract"), LabelLook::Quiet);
    label->setIndent(16);
    corner->setLayout(makeRow({layouts, label, picker, new VerdictBadge(documents)}, 8));
    corner->layout()->setContentsMargins(0, 0, 6, 0);
    // The bar must not shift when they come and go.
    const auto showIf = [](QWidget* widget, bool isShown) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        widget->setSizePolicy(policy);
        widget->setVisible(isShown);
    };
    const auto show = [=, &workspace] {
        const bool isOpen = workspace.documents.isOpen();
        showIf(layouts, isOpen);
        showIf(label, isOpen || workspace.showsGallery.value());
        showIf(picker, isOpen || workspace.showsGallery.value());
    };
    follow(documents, &DocumentManager::rearranged, corner, show);
    QObject::connect(&workspace.showsGallery, &ChangeNotifier::changed, corner, show);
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
    addFileMenu(menus);
    addEditMenu(menus);
    addViewMenu(menus);
    addArtMenus(menus);
    addSkinMenu(menus, actions, workspace.documents);
    menus.addMenu(Tr::tr("&Help"), {{"help", "manual", "command-palette"}, {"about-skinsmith"}});
    addUnlistedCommands(menus);
    window.menuBar()->setCornerWidget(makeContractCorner(workspace, actions, *window.menuBar()));
    actions.listCommandsOf(*window.menuBar());
}

} // namespace skinsmith
