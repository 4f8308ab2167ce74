#include "widgets/draw/tool_bars.h"

#include "core/base/text.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QGridLayout>
#include <QStandardItemModel>
#include <QToolButton>

namespace skinsmith {

namespace {

QComboBox* makeConfinementBox(DrawSession& session) {
    QComboBox* box =
        boundComboBox(Choices<Confinement>{{Confinement::None, Tr::tr("Anywhere")},
                                           {Confinement::SafeBounds, Tr::tr("In safe bounds")},
                                           {Confinement::Mouth, Tr::tr("In the mouth")}},
                      session.options, [](auto& options) -> auto& { return options.confinement; });
    box->setAccessibleName(Tr::tr("Draw where"));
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

} // namespace

QWidget* makeToolStrip(const ToolActions& actions) {
    auto* strip = new QWidget;
    auto* grid = new QGridLayout(strip);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(1);
    int place = 0;
    for (QAction* action : actions.tools()) {
        grid->addWidget(makeToolButton(action), place / 2, place % 2);
        ++place;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return strip;
}

QWidget* makeOptionsBar(DrawSession& session, const ToolActions& tools, const SelectionActions& selection,
                        QWidget* parent) {
    using enum Tool;
    Observable<ToolOptions>& options = session.options;
    auto* bar = new QWidget(parent);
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
    const QList<Tool> paints = nibs + QList{Brush, Fill};
    const QList<Tool> arranges{Move, Marquee, Lasso, Wand};

    addFor(nibs, number(Tr::tr("Size"), 1, ToolOptions::largestNib, {}, &ToolOptions::size));
    QComboBox* shape = boundComboBox(Choices<Nib::Shape>{{Nib::Shape::Round, Tr::tr("Round")},
                                                         {Nib::Shape::Square, Tr::tr("Square")},
                                                         {Nib::Shape::Soft, Tr::tr("Soft")}},
                                     options, [](auto& now) -> auto& { return now.shape; });
    shape->setAccessibleName(Tr::tr("Nib"));
    addFor(nibs, shape);
    addFor({Brush}, number(Tr::tr("Width"), 1, ToolOptions::largestNib, {}, &ToolOptions::brushSize));
    addFor({Brush}, number(Tr::tr("Flow"), 1, 100, "%", &ToolOptions::flowPercent));
    addFor({Pencil}, check(Tr::tr("Pixel-perfect"), &ToolOptions::pixelPerfect));
    addFor({Rectangle, Ellipse}, check(Tr::tr("Filled"), &ToolOptions::filled));
    QSpinBox* tolerance = boundSpinBox(Tr::tr("Tolerance"), 0, 255, {}, options,
                                       [](auto& now) -> decltype(auto) { return now.tolerance(); });
    tolerance->setPrefix(Tr::tr("Tolerance") + ' ');
    addFor({Fill, ReplaceColour, Wand}, tolerance);
    addFor({Fill, Wand}, check(Tr::tr("Contiguous"), &ToolOptions::contiguous));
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
    for (QAction* action :
         {selection.flipAcross, selection.flipDown, selection.rotateLeft, selection.rotateRight}) {
        addFor(arranges, makeToolButton(action));
    }
    addFor({Move, Marquee, Lasso}, check(Tr::tr("Smooth"), &ToolOptions::smooth));
    row->addStretch();
    addFor(paints, makeToolButton(tools.mirrorAcross));
    addFor(paints, makeToolButton(tools.mirrorDown));
    row->addWidget(makeToolButton(tools.wrap));
    row->addWidget(makeToolButton(tools.preview));
    bar->setMinimumHeight(36);
    follow(options, &ChangeNotifier::changed, bar,
           [=, &options] { bar->setHidden(options.value().tool == Hand); });
    return bar;
}

} // namespace skinsmith
