#include "widgets/colour/colour_panel.h"

#include "core/edit/palette_file.h"
#include "widgets/colour/colour_field.h"
#include "widgets/colour/swatch_grid.h"
#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace skinsmith {

namespace {

/// The first colour over the second.
class TwoColours final : public QWidget {
public:
    explicit TwoColours(const Observable<Colours>& colours) : m_colours(colours) {
        setFixedSize(44, 30);
        setToolTip(ColourPanel::tr(
            "The left button draws with the front colour, and the right with the one behind"));
        connect(&colours, &ChangeNotifier::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(themeColours().quietText);
        for (const auto& [box, colour] : {std::pair(QRect(15, 9, 28, 20), m_colours.value().secondary),
                                          std::pair(QRect(0, 0, 28, 20), m_colours.value().primary)}) {
            paintSwatch(painter, box, colour);
            painter.drawRect(box);
        }
    }

private:
    const Observable<Colours>& m_colours;
};

} // namespace

ColourPanel::ColourPanel(DrawSession& session, const ToolActions& tools, QWidget* parent)
    : QWidget(parent), m_session(session), m_palette(makeSwatches(tr("Palette"))) {
    Observable<Colours>& colours = session.colours;
    auto* field = new ColourField;
    connect(field, &ColourField::picked, this,
            [&colours](QRgb colour) { colours.edit([=](Colours& now) { now.primary = colour; }); });
    SwatchGrid* recent = makeSwatches(tr("Recent colours"));
    follow(colours, &ChangeNotifier::changed, this, [=, &colours] {
        field->setColour(colours.value().primary);
        recent->setColours(colours.value().recent);
    });
    connect(&colours, &ChangeNotifier::changed, this, [this, imported = colours.value().palette]() mutable {
        if (std::exchange(imported, m_session.colours.value().palette) != m_session.colours.value().palette) {
            showPalette();
        }
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 8);
    column->setSpacing(6);
    column->addLayout(makeColourRow(tools));
    column->addWidget(field, 10);
    QHBoxLayout* recentRow = makeRow({makeLabel(tr("Recent"), LabelLook::Quiet)}, 8);
    recentRow->addWidget(recent, 1);
    column->addLayout(recentRow);
    column->addLayout(makePaletteHeading());
    column->addWidget(m_palette);
    column->addStretch(1);

    m_recount.setSingleShot(true);
    m_recount.setInterval(600);
    connect(&m_recount, &QTimer::timeout, this, &ColourPanel::showPalette);
    connect(&session.documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        change == DocumentManager::Change::Opened ? showPalette() : m_recount.start();
    });
}

QList<QRgb> ColourPanel::shownPalette() const {
    constexpr int mostShown = 45;
    const QList<QRgb>& imported = m_session.colours.value().palette;
    return imported.isEmpty() ? coloursOf(m_session.documents.skin(), mostShown) : imported;
}

void ColourPanel::showEvent(QShowEvent* /*event*/) {
    showPalette();
}

QLayout* ColourPanel::makeColourRow(const ToolActions& tools) {
    Observable<Colours>& colours = m_session.colours;
    auto* hex = new QLineEdit;
    hex->setAccessibleName(tr("Hex"));
    auto* alpha = new QSpinBox;
    alpha->setAccessibleName(tr("Alpha"));
    alpha->setToolTip(tr("Alpha"));
    alpha->setButtonSymbols(QAbstractSpinBox::NoButtons);
    alpha->setFixedWidth(48);
    alpha->setRange(0, 255);
    const auto show = [=, &colours] {
        const QRgb colour = colours.value().primary;
        if (!hex->hasFocus() || colourFromHex(hex->text()) != colour) {
            hex->setText(hexOf(colour));
        }
        if (alpha->value() != qAlpha(colour)) {
            const QSignalBlocker blocker(alpha);
            alpha->setValue(qAlpha(colour));
        }
    };
    follow(colours, &ChangeNotifier::changed, hex, show);
    connect(hex, &QLineEdit::editingFinished, hex, show);
    connect(hex, &QLineEdit::textEdited, this, [&colours](const QString& text) {
        colours.edit([&](Colours& now) { now.primary = colourFromHex(text).value_or(now.primary); });
    });
    connect(alpha, &QSpinBox::valueChanged, this, [&colours](int value) {
        colours.edit([=](Colours& now) {
            now.primary = qRgba(qRed(now.primary), qGreen(now.primary), qBlue(now.primary), value);
        });
    });
    return makeRow({new TwoColours(colours), makeToolButton(tools.swapColours), hex, alpha});
}

QLayout* ColourPanel::makePaletteHeading() {
    QLabel* heading = makeLabel({}, LabelLook::Quiet);
    heading->setMinimumWidth(60);
    QAction* useOwn =
        makeAction(this, "show-skins-own-colours", tr("Show the Skin’s Own Colours"), Glyph::Reload);
    QAction* import = makeAction(this, "import-palette", tr("Import a Palette…"), Glyph::Import);
    QAction* save = makeAction(this, "export-palette", tr("Export the Palette…"), Glyph::Export);
    connect(useOwn, &QAction::triggered, this,
            [this] { m_session.colours.edit([](Colours& now) { now.palette.clear(); }); });
    connect(import, &QAction::triggered, this, &ColourPanel::importRequested);
    connect(save, &QAction::triggered, this, &ColourPanel::exportRequested);
    follow(m_session.colours, &ChangeNotifier::changed, heading, [=, this] {
        const bool isOwn = m_session.colours.value().palette.isEmpty();
        heading->setText(isOwn ? tr("The skin’s colours") : tr("Imported palette"));
        useOwn->setEnabled(!isOwn);
    });
    return makeRow({heading, nullptr, makeToolButton(useOwn), makeToolButton(import), makeToolButton(save)},
                   2);
}

SwatchGrid* ColourPanel::makeSwatches(const QString& name) {
    auto* grid = new SwatchGrid(name);
    Observable<Colours>& colours = m_session.colours;
    follow(colours, &ChangeNotifier::changed, grid,
           [=, &colours] { grid->setCurrent(colours.value().primary); });
    connect(grid, &SwatchGrid::picked, this, [&colours](QRgb colour, Qt::MouseButton button) {
        colours.edit(
            [=](Colours& now) { (button == Qt::RightButton ? now.secondary : now.primary) = colour; });
    });
    return grid;
}

void ColourPanel::showPalette() {
    if (isVisible()) {
        m_palette->setColours(shownPalette());
    }
}

} // namespace skinsmith
