#include "widgets/draw/effect_dialogs.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/edit/effects.h"
#include "widgets/common/controls.h"
#include "widgets/common/form_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

namespace skinsmith {
namespace {

using Effect = std::function<QImage(const QImage& pixels, const SurfaceRules& rules, double scale)>;

/// Adds the scope to a dialog whose spin boxes steer `effect`, and runs it. `effect` is asked for its present
/// form.
void runEffectDialog(FormDialog& dialog, DrawSession& session, const std::function<Effect()>& effect,
                     bool offersAllLayers) {
    const QList<QComboBox*> choices = dialog.findChildren<QComboBox*>();
    QComboBox* scope = dialog.addChoice(
        Tr::tr("Apply to"), {Tr::tr("Selected frames"), Tr::tr("Whole clip"), Tr::tr("Whole skin")});
    if (!session.frameSelections().isEmpty()) {
        scope->setCurrentIndex(static_cast<int>(Scope::Skin));
    }
    auto* allLayers = new QCheckBox(Tr::tr("All layers"), &dialog);
    if (offersAllLayers && session.documents.baked().isLayered()) {
        dialog.addOption({}, allLayers);
    } else {
        allLayers->hide();
    }
    const auto changesTo = [&](const QList<CelRef>& cels) {
        const QList<QImage> results = mapAcrossCores(cels, [&, run = effect()](CelRef cel) {
            return run(session.pixelsAt(cel), session.rulesFor(cel),
                       session.drawingAreaOf(cel.frame).toCell.scale);
        });
        CelChanges changes;
        for (qsizetype index = 0; index < cels.size(); ++index) {
            changes.insert(cels[index], results[index]);
        }
        return changes;
    };
    const auto show = [&] {
        QList<CelRef> cels = session.celsIn(Scope::SelectedFrames, allLayers->isChecked());
        cels.removeIf([&](CelRef cel) { return cel.frame != session.frameId(); });
        session.showLive(changesTo(cels));
    };
    for (const QSpinBox* field : dialog.findChildren<QSpinBox*>()) {
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, show);
    }
    for (const QComboBox* choice : choices) {
        QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, show);
    }
    QObject::connect(allLayers, &QCheckBox::toggled, &dialog, show);
    dialog.setAttempt([&]() -> Status {
        const QList<CelRef> cels =
            session.celsIn(static_cast<Scope>(scope->currentIndex()), allLayers->isChecked());
        if (cels.isEmpty()) {
            return Error{session.whyUnpaintable().value_or(QString())};
        }
        session.commit(dialog.windowTitle(), changesTo(cels));
        return Done{};
    });
    session.documents.player().setPlaying(false);
    dialog.standAside();
    show();
    dialog.exec();
    session.endLive();
}

const QSpinBox* addSlider(FormDialog& dialog, const QString& label, int extent, const QString& suffix) {
    auto* slider = new QSlider(Qt::Horizontal);
    auto* number = new QSpinBox;
    slider->setRange(-extent, extent);
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setMinimumWidth(140);
    number->setRange(-extent, extent);
    number->setSuffix(suffix);
    number->setAccessibleName(label);
    QObject::connect(slider, &QSlider::valueChanged, number, &QSpinBox::setValue);
    QObject::connect(number, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    auto* row = new QWidget;
    row->setLayout(makeRow({slider, number}, 8));
    dialog.addOption(label, row);
    return number;
}

} // namespace

void askToShiftColours(DrawSession& session, QWidget* parent) {
    FormDialog dialog(Tr::tr("Hue, Saturation and Brightness"), {}, Tr::tr("Apply"), parent);
    const QList<std::optional<int>> hues{
        std::nullopt, std::max(0, QColor(session.colours.value().primary).hslHue()), 0, 30, 60, 120, 180, 225,
        300};
    const QComboBox* colours =
        dialog.addChoice(Tr::tr("Colours"), {Tr::tr("All"), Tr::tr("Like the front colour"), Tr::tr("Reds"),
                                             Tr::tr("Oranges"), Tr::tr("Yellows"), Tr::tr("Greens"),
                                             Tr::tr("Cyans"), Tr::tr("Blues"), Tr::tr("Magentas")});
    QSpinBox* reach = dialog.addNumber(Tr::tr("Hues within"), ColourShift().hueReach, 0, 180, "°");
    follow(*colours, &QComboBox::currentIndexChanged, reach,
           [=] { reach->setEnabled(colours->currentIndex() > 0); });
    const QSpinBox* hue = addSlider(dialog, Tr::tr("Hue"), 180, "°");
    const QSpinBox* saturation = addSlider(dialog, Tr::tr("Saturation"), 100, "%");
    const QSpinBox* brightness = addSlider(dialog, Tr::tr("Brightness"), 100, "%");
    runEffectDialog(
        dialog, session,
        [=] {
            return [shift = ColourShift{hue->value(), saturation->value(), brightness->value(),
                                        hues[colours->currentIndex()], reach->value()}](
                       const QImage& pixels, const SurfaceRules& rules, double /*scale*/) {
                return colourShifted(pixels, shift, rules);
            };
        },
        true);
}

void askToOutline(DrawSession& session, QWidget* parent) {
    FormDialog dialog(Tr::tr("Outline"), Tr::tr("Draws a line round the art, in the front colour."),
                      Tr::tr("Apply"), parent);
    const QSpinBox* width =
        dialog.addNumber(Tr::tr("Width"), qCeil(1 / session.area().toCell.scale), 1, 32, Tr::tr(" px"));
    runEffectDialog(
        dialog, session,
        [=, &session] {
            const bool isPixelArt = session.documents.project().texture == Texture::PixelArt;
            return [isPixelArt, colour = session.colours.value().primary,
                    inCell = width->value() * session.area().toCell.scale](const QImage& pixels,
                                                                           SurfaceRules rules, double scale) {
                rules.hardEdges = rules.hardEdges || isPixelArt;
                return outlined(pixels, colour, std::max(1, qRound(inCell / scale)), rules);
            };
        },
        false);
}

} // namespace skinsmith
