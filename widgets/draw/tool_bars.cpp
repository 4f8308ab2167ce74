#include "widgets/draw/tool_bars.h"

#include "core/base/text.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QStandardItemModel>
#include <QToolButton>

namespace skinsmith {

namespace {

QComboBox* makeConfinementBox(DrawSession& session) {
    QComboBox* box =
        boundComboBox(Choices<Confinement>{{Confinement::None, Tr::tr("Draw anywhere")},
                                           {Confinement::SafeBounds, Tr::tr("Only in the safe bounds")},
                                           {Confinement::Mouth, Tr::tr("Only in the mouth")}},
                      session.options, [](auto& options) -> auto& { return options.confinement; });
    box->setAccessibleName(Tr::tr("Where to draw"));
    follow(session.documents, &DocumentManager::rearranged, box, [=, &session] {
        const auto applies = [&](Confinement confinement) {
            return session.documents.hasSkin() && session.areaOf(confinement);
        };
        auto* model = qobject_cast<QStandardItemModel*>(box->model());
        for (const Confinement confinement : {Confinement::SafeBounds, Confinement::Mouth}) {
            model->item(static_cast<int>(confinement))->setEnabled(applies(confinement));
        }
        setUnavailable(
            box, applies(Confinement::SafeBounds) || applies(Confinement::Mouth)
                     ? std::nullopt
                     : std::optional(Tr::tr("This skin has no safe bounds, and no mouth has been marked.")));
        if (!applies(session.options.value().confinement)) {
            session.options.edit([](ToolOptions& options) { options.confinement = Confinement::None; });
        }
    });
    return box;
}

/// Which layer's lines a fill goes by.
QComboBox* makeFillSourceBox(DrawSession& session) {
    QComboBox* box = makeNarrowComboBox(Tr::tr("Stop at lines of"));
    box->setMinimumContentsLength(9);
    box->setToolTip(Tr::tr("The layer whose lines stop the fill"));
    const auto ids = [&session] {
        QList<int> all{0, ToolOptions::everyLayerId};
        for (const Layer& layer : session.documents.project().layers) {
            if (layer.kind != Layer::Kind::Group) {
                all.append(layer.id);
            }
        }
        return all;
    };
    follow(session.documents, &DocumentManager::changed, box, [=, &session] {
        QStringList names{Tr::tr("This layer"), Tr::tr("All layers")};
        for (const int id : ids().sliced(2)) {
            names.append(printable(session.documents.project().layer(id)->name));
        }
        showEntries(
            box, names,
            static_cast<int>(std::max<qsizetype>(0, ids().indexOf(session.options.value().fillSource))));
    });
    QObject::connect(box, &QComboBox::activated, box, [=, &session](int index) {
        session.options.edit([&](ToolOptions& options) { options.fillSource = ids().value(index); });
    });
    return box;
}

} // namespace

QWidget* makeToolStrip(const ToolActions& actions, QWidget* switches) {
    auto* strip = new QWidget;
    auto* grid = new QGridLayout(strip);
    grid->setContentsMargins(2, 2, 2, 2);
    grid->setSpacing(1);
    int place = 0;
    for (QAction* action : actions.tools()) {
        grid->addWidget(makeToolButton(action), place / 2, place % 2);
        ++place;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    grid->addWidget(switches, grid->rowCount(), 0, 1, 2);
    strip->setFixedWidth(70);
    return strip;
}

QWidget* makeOptionsBar(DrawSession& session, const ToolActions& tools, const SelectionActions& selection) {
    using enum Tool;
    Observable<ToolOptions>& options = session.options;
    auto* bar = new QWidget;
    // It takes the width that there is, and never widens the window.
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* row = makeRow({}, 6);
    row->setContentsMargins(6, 3, 6, 3);
    bar->setLayout(row);
    const auto addFor = [&](const QList<Tool>& users, QWidget* control) {
        row->addWidget(control);
        follow(options, &ChangeNotifier::changed, control,
               [=, &options] { control->setVisible(users.contains(options.value().tool)); });
    };
    const auto addForLayers = [&](const QList<Tool>& users, QWidget* control) {
        row->addWidget(control);
        const auto show = [=, &session] {
            control->setVisible(users.contains(session.options.value().tool) &&
                                session.documents.baked().isLayered());
        };
        follow(options, &ChangeNotifier::changed, control, show);
        QObject::connect(&session.documents, &DocumentManager::rearranged, control, show);
    };
    const auto number = [&](const QString& name, int lowest, int highest, const QString& suffix,
                            int ToolOptions::* member) {
        QSpinBox* spin = boundSpinBox(name, lowest, highest, suffix, options,
                                      [member](auto& now) -> auto& { return now.*member; });
        spin->setPrefix(name + ' ');
        return spin;
    };
    const auto check = [&](const QString& text, bool ToolOptions::* member) {
        return boundCheckBox(text, options, [member](auto& now) -> auto& { return now.*member; });
    };
    const QList<Tool> nibs{Pencil, Eraser, Line, Rectangle, Ellipse};
    const QList<Tool> paints = nibs + QList{Brush, Fill, Gradient};
    const QList<Tool> arranges{Move, Marquee, EllipseMarquee, Lasso, Polygon, Wand};

    addFor({Hand},
           makeLabel(Tr::tr("Drag the background to pan, and turn the wheel to zoom."), LabelLook::Quiet));
    addFor({Warp}, number(Tr::tr("Warp size"), 1, ToolOptions::largestNib, {}, &ToolOptions::warpSize));
    addFor(nibs, number(Tr::tr("Size"), 1, ToolOptions::largestNib, {}, &ToolOptions::size));
    QComboBox* shape = boundComboBox(Choices<Nib::Shape>{{Nib::Shape::Round, Tr::tr("Round")},
                                                         {Nib::Shape::Square, Tr::tr("Square")},
                                                         {Nib::Shape::Soft, Tr::tr("Soft")}},
                                     options, [](auto& now) -> auto& { return now.shape; });
    shape->setAccessibleName(Tr::tr("Brush shape"));
    addFor(nibs, shape);
    addFor({Brush, Heal, Clone},
           number(Tr::tr("Width"), 1, ToolOptions::largestNib, {}, &ToolOptions::brushSize));
    addFor({Brush, Clone}, number(Tr::tr("Flow"), 1, 100, "%", &ToolOptions::flowPercent));
    addFor({Brush, Clone}, number(Tr::tr("Hardness"), 0, 100, "%", &ToolOptions::hardnessPercent));
    QSpinBox* eraserHardness = number(Tr::tr("Hardness"), 0, 100, "%", &ToolOptions::eraserHardnessPercent);
    QSpinBox* eraserOpacity = number(Tr::tr("Opacity"), 1, 100, "%", &ToolOptions::eraserOpacityPercent);
    eraserHardness->setAccessibleName(Tr::tr("Eraser hardness"));
    eraserOpacity->setAccessibleName(Tr::tr("Eraser opacity"));
    addFor({Eraser}, eraserHardness);
    addFor({Eraser}, eraserOpacity);
    addFor({Heal}, makeLabel(Tr::tr("Paint over a mark to take it away."), LabelLook::Quiet));
    addFor({Clone}, makeLabel(Tr::tr("Alt-click what to copy, then paint."), LabelLook::Quiet));
    addFor({Brush, Pencil, Eraser},
           number(Tr::tr("Stabiliser"), 0, ToolOptions::mostSmoothing, {}, &ToolOptions::smoothing));
    addFor({Pencil}, check(Tr::tr("Pixel-perfect"), &ToolOptions::pixelPerfect));
    addFor({Rectangle, Ellipse}, check(Tr::tr("Filled"), &ToolOptions::filled));
    QSpinBox* tolerance = boundSpinBox(Tr::tr("Tolerance"), 0, 255, {}, options,
                                       [](auto& now) -> decltype(auto) { return now.tolerance(); });
    tolerance->setPrefix(Tr::tr("Tolerance") + ' ');
    addFor({Fill, ReplaceColour, Wand}, tolerance);
    addFor({Fill, Wand}, check(Tr::tr("Contiguous"), &ToolOptions::contiguous));
    QSpinBox* gap = number(Tr::tr("Close gaps"), 0, ToolOptions::widestGap, {}, &ToolOptions::fillGap);
    gap->setToolTip(Tr::tr("The fill does not pass through gaps of up to this many pixels"));
    addFor({Fill}, gap);
    addFor({Fill}, check(Tr::tr("Fill under lines"), &ToolOptions::fillsUnderLines));
    addForLayers({Fill}, makeFillSourceBox(session));
    addFor(paints + QList{ReplaceColour}, makeConfinementBox(session));

    QComboBox* scope = boundComboBox(Choices<Scope>{{Scope::SelectedFrames, Tr::tr("Selected frames")},
                                                    {Scope::Clip, Tr::tr("Whole clip")},
                                                    {Scope::Skin, Tr::tr("Whole skin")}},
                                     options, [](auto& now) -> auto& { return now.scope; });
    scope->setAccessibleName(Tr::tr("Apply to"));
    scope->setToolTip(Tr::tr("The frames that a move, a recolouring or a paste changes"));
    row->addWidget(scope);
    follow(options, &ChangeNotifier::changed, scope,
           [=, &options] { scope->setVisible(options.value().hasScope()); });
    addForLayers(arranges + QList{ReplaceColour, Warp},
                 check(Tr::tr("All layers"), &ToolOptions::takesAllLayers));
    for (QAction* action : {selection.flipAcross, selection.flipDown, selection.rotateLeft,
                            selection.rotateRight, selection.pivot}) {
        addFor(arranges, makeToolButton(action));
    }
    addFor({Move, Marquee, EllipseMarquee, Lasso, Polygon}, check(Tr::tr("Smooth"), &ToolOptions::smooth));
    row->addStretch();
    addFor({Pencil, Brush, Line, Rectangle, Ellipse, Fill}, makeToolButton(tools.paintBehind));
    addFor({Pencil, Brush, Fill, Gradient}, makeToolButton(tools.dither));
    addFor(paints, makeToolButton(tools.paintSelectedFrames));
    addFor(nibs + QList{Brush, Fill}, makeToolButton(tools.mirrorAcross));
    addFor(nibs + QList{Brush, Fill}, makeToolButton(tools.mirrorDown));
    addFor(nibs + arranges + QList{Brush, Fill}, makeToolButton(tools.wrap));
    bar->setFixedHeight(34);
    return bar;
}

} // namespace skinsmith
