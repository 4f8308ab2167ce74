#include "widgets/compare/compare_page.h"

#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>
#include <QStackedLayout>
#include <QToolButton>
#include <QVBoxLayout>

namespace skinsmith {

namespace {

QWidget* makeVersionChoice(const QList<QAction*>& sources) {
    QHBoxLayout* buttons = makeRow({nullptr, nullptr}, 8);
    for (QAction* source : sources) {
        auto* button = new QPushButton(source->iconText());
        QObject::connect(button, &QPushButton::clicked, source, &QAction::trigger);
        follow(*source, &QAction::enabledChanged, button, [=] { button->setEnabled(source->isEnabled()); });
        buttons->insertWidget(buttons->count() - 1, button);
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(14);
    column->addStretch();
    column->addWidget(makeLabel(ComparePage::tr("Compare this skin with"), LabelLook::Title), 0,
                      Qt::AlignHCenter);
    column->addLayout(buttons);
    column->addStretch();
    return page;
}

QWidget* makeModeBar(CompareSession& session, const QList<QAction*>& sources) {
    auto* page = new QWidget;
    using enum CompareMode;
    Observable<CompareOptions>& options = session.options;
    QComboBox* modes =
        boundComboBox<CompareOptions, CompareMode>({{SideBySide, ComparePage::tr("Side by side")},
                                                    {Flip, ComparePage::tr("Flip")},
                                                    {Swipe, ComparePage::tr("Swipe")},
                                                    {Onion, ComparePage::tr("Onion")},
                                                    {Difference, ComparePage::tr("Difference")}},
                                                   options, [](auto& now) -> auto& { return now.mode; });
    modes->setAccessibleName(ComparePage::tr("How to compare"));
    modes->setToolTip(ComparePage::tr("How to compare  (D goes to the next way)"));
    QObject::connect(new QShortcut(Qt::Key_D, page), &QShortcut::activated, page, [=, &options] {
        options.edit([&](CompareOptions& now) {
            now = {static_cast<CompareMode>((modes->currentIndex() + 1) % modes->count())};
        });
    });

    QAction* flip = makeAction(page, "flip", ComparePage::tr("Flip (F)"), Glyph::Swap);
    QObject::connect(new QShortcut(Qt::Key_F, page), &QShortcut::activated, flip, &QAction::trigger);
    QObject::connect(flip, &QAction::triggered, page,
                     [&options] { options.set({Flip, options.value().showsEarlier() ? 50 : 51}); });

    auto* share = new QSlider(Qt::Horizontal);
    share->setAccessibleName(ComparePage::tr("How much of the earlier version shows"));
    share->setToolTip(share->accessibleName());
    share->setRange(0, 100);
    share->setMaximumWidth(180);
    QObject::connect(share, &QSlider::valueChanged, page, [&options](int value) {
        options.edit([=](CompareOptions& now) { now.earlierShare = value; });
    });

    auto* another = new QPushButton(ComparePage::tr("Compare with"));
    another->setMenu(new QMenu(another));
    another->menu()->addActions(sources);
    QHBoxLayout* bar =
        makeRow({modes, makeToolButton(flip, Qt::ToolButtonTextBesideIcon), share, nullptr, another}, 8);
    bar->setContentsMargins(8, 4, 8, 4);
    page->setLayout(bar);
    follow(options, &ChangeNotifier::changed, share, [=, &options] {
        share->setValue(options.value().earlierShare);
        share->setHidden(options.value().mode != Swipe && options.value().mode != Onion);
    });
    return page;
}

} // namespace

ComparePage::ComparePage(CompareSession& session, const QList<QAction*>& sources, QWidget* parent)
    : QWidget(parent), view(new CompareView(session)) {
    auto* comparing = new QWidget;
    QVBoxLayout* column = makeColumn(comparing);
    column->addWidget(makeModeBar(session, sources));
    column->addWidget(view, 1);
    auto* pages = new QStackedLayout(this);
    pages->addWidget(makeVersionChoice(sources));
    pages->addWidget(comparing);
    follow(session, &CompareSession::changed, this,
           [=, &session] { pages->setCurrentIndex(session.earlier() != nullptr ? 1 : 0); });
}

} // namespace skinsmith
