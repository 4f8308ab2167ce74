#include "widgets/canvas/canvas_inspector.h"

#include "core/base/text.h"
#include "core/rules/named_rules.h"
#include "widgets/common/controls.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace skinsmith {
namespace {

QPixmap swatchOf(const QColor& colour, int size) {
    QPixmap swatch(size, size);
    swatch.fill(colour);
    return swatch;
}

} // namespace

QComboBox* makeChannelBox(CanvasSettings& settings) {
    const Choices<Channel> channels{{Channel::Colour, Tr::tr("Colour")},
                                    {Channel::Alpha, Tr::tr("Alpha")},
                                    {Channel::HiddenRgb, Tr::tr("Hidden RGB")}};
    QComboBox* box =
        boundComboBox(channels, settings, [](auto& options) -> auto& { return options.channel; });
    box->setAccessibleName(Tr::tr("Channel"));
    box->setToolTip(Tr::tr("Show the colour, the alpha (F6) or the colour hidden under alpha 0 (F7)"));
    return box;
}

CanvasInspector::CanvasInspector(DocumentManager& documents, CanvasSettings& settings,
                                 const CanvasActions& actions, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_settings(settings) {
    QFormLayout* form = makeForm(this);
    addBackdropRow(form);
    addHeading(form, tr("Onion skin"));
    addOnionRows(form, actions);
    addHeading(form, tr("Guides"));
    addGuideRows(form);
}

void CanvasInspector::addOnionRows(QFormLayout* form, const CanvasActions& actions) {
    form->addRow(makeTwoColumns({makeGhostCount(Ghost::Side::Before, &OnionSettings::before, tr(" before")),
                                 makeGhostCount(Ghost::Side::After, &OnionSettings::after, tr(" after"))}));

    QComboBox* style = boundComboBox(Choices<OnionStyle>{{OnionStyle::Under, tr("Under the art")},
                                                         {OnionStyle::Over, tr("Over the art")},
                                                         {OnionStyle::Outlines, tr("As outlines")}},
                                     m_settings, [](auto& options) -> auto& { return options.onion.style; });
    style->setAccessibleName(tr("Onion skin style"));
    form->addRow(tr("Style"), style);
    auto* opacity = new QSlider(Qt::Horizontal);
    opacity->setRange(5, 100);
    follow(m_settings, &ChangeNotifier::changed, opacity, [=, this] {
        const QSignalBlocker blocker(opacity);
        opacity->setValue(qRound(m_settings.value().onion.opacity * 100));
    });
    connect(opacity, &QSlider::valueChanged, this, [this](int percent) {
        m_settings.edit([=](CanvasOptions& options) { options.onion.opacity = percent / 100.0; });
    });
    form->addRow(tr("Opacity"), opacity);
    form->addRow(boundCheckBox(tr("Show ghosts across the loop’s end"), m_settings,
                               [](auto& options) -> auto& { return options.onion.wraps; }));

    QLabel* pinned = makeLabel({}, LabelLook::Quiet);
    pinned->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    follow(m_settings, &ChangeNotifier::changed, pinned, [=, this] {
        const std::optional<FrameRef> frame = m_settings.value().onion.pinned;
        pinned->setText(frame && m_documents.skin().contains(*frame)
                            ? formatText(tr("Pinned: %1"), m_documents.skin().placeOf(*frame))
                            : tr("Pin a frame to compare across clips"));
    });
    form->addRow(makeRow({makeToolButton(actions.pinFrame), pinned}));
}

void CanvasInspector::addGuideRows(QFormLayout* form) {
    const auto guideBox = [this](const QString& text, bool Guides::* guide) {
        return boundCheckBox(text, m_settings,
                             [guide](auto& options) -> auto& { return options.guides.*guide; });
    };
    form->addRow(makeTwoColumns(
        {guideBox(tr("Safe bounds"), &Guides::safeBounds), guideBox(tr("Baseline"), &Guides::baseline),
         guideBox(tr("Anchor"), &Guides::anchor), guideBox(tr("Height range"), &Guides::heightBand),
         guideBox(tr("Contact points"), &Guides::contactPoints)}));
    QLabel* remark = makeLabel({}, LabelLook::Quiet);
    remark->setWordWrap(true);
    form->addRow(remark);
    follow(m_documents, &DocumentManager::rearranged, remark, [=, this] {
        remark->setText(guidesRemark());
        remark->setHidden(remark->text().isEmpty());
    });
}

void CanvasInspector::addBackdropRow(QFormLayout* form) {
    const Choices<Backdrop> backdrops{{Backdrop::Checker, tr("Checker")},
                                      {Backdrop::Light, tr("Light")},
                                      {Backdrop::Dark, tr("Dark")},
                                      {Backdrop::Custom, tr("Custom")}};
    QComboBox* box =
        boundComboBox(backdrops, m_settings, [](auto& options) -> auto& { return options.backdrop; });
    box->setAccessibleName(tr("Backdrop"));
    QAction* pick = makeAction(this, "choose-custom-backdrop", tr("Choose the custom backdrop…"));
    follow(m_settings, &ChangeNotifier::changed, pick,
           [=, this] { pick->setIcon(swatchOf(m_settings.value().customBackdrop, 16)); });
    connect(pick, &QAction::triggered, this, [this] {
        const QColor colour = QColorDialog::getColor(m_settings.value().customBackdrop, this, tr("Backdrop"));
        if (colour.isValid()) {
            m_settings.edit([&](CanvasOptions& options) {
                options.customBackdrop = colour;
                options.backdrop = Backdrop::Custom;
            });
        }
    });
    form->addRow(tr("Backdrop"), makeRow({box, makeToolButton(pick)}));
}

QWidget* CanvasInspector::makeGhostCount(Ghost::Side side, int OnionSettings::* count,
                                         const QString& suffix) {
    QSpinBox* spin = boundSpinBox(side == Ghost::Side::Before ? tr("Ghosts before") : tr("Ghosts after"), 0,
                                  OnionSettings::mostGhosts, suffix, m_settings,
                                  [count](auto& options) -> auto& { return options.onion.*count; });
    QLabel* tint = makeLabel();
    tint->setPixmap(swatchOf(tintOf(side), 10));
    tint->setFixedWidth(10);
    auto* pair = new QWidget;
    pair->setLayout(makeRow({tint, spin}, 6));
    return pair;
}

QString CanvasInspector::guidesRemark() const {
    if (!m_documents.hasSkin()) {
        return {};
    }
    if (m_documents.skin().isSprite()) {
        if (m_documents.inspection().anchorOf({})) {
            return tr("A cut-out stands on its bottom centre, and has no other guide.");
        }
        return tr("A tile fills its cell, and has no guides.");
    }
    if (!m_documents.inspection().fitsGeometry({})) {
        return tr("The contract’s guides are hidden, because this frame is not one of its cells.");
    }
    const auto isEnforced = [this](Rule rule) { return m_documents.contract().enforces(rule); };
    const bool enforcesAll = std::ranges::all_of(std::array{rule::geometrySafeBounds, rule::geometryBaseline,
                                                            rule::geometryAnchor, rule::geometryHeight},
                                                 isEnforced);
    if (enforcesAll) {
        return QString();
    }
    return formatText(tr("Faint guides are not enforced by %1."), m_documents.contract().title());
}

} // namespace skinsmith
