#include "widgets/canvas/canvas_actions.h"

#include "core/base/text.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

namespace skinsmith {
namespace {

void bindChannel(QAction* action, CanvasSettings& settings, Channel channel) {
    action->setCheckable(true);
    follow(settings, &ChangeNotifier::changed, action,
           [=, &settings] { action->setChecked(settings.value().channel == channel); });
    QObject::connect(action, &QAction::triggered, &settings, [=, &settings](bool on) {
        settings.edit([=](CanvasOptions& options) { options.channel = on ? channel : Channel::Colour; });
    });
}

void bindOnionStyle(QAction* action, CanvasSettings& settings, OnionStyle style) {
    action->setCheckable(true);
    follow(settings, &ChangeNotifier::changed, action,
           [=, &settings] { action->setChecked(settings.value().onion.style == style); });
    QObject::connect(action, &QAction::triggered, &settings, [=, &settings](bool on) {
        settings.edit([=](CanvasOptions& options) {
            options.onion.style = on ? style : OnionStyle::Under;
            options.onion.enabled = options.onion.enabled || on;
        });
    });
}

void bindTurn(QAction* action, CanvasSettings& settings, int way) {
    constexpr int stepDegrees = 15;
    QObject::connect(action, &QAction::triggered, &settings, [=, &settings] {
        settings.edit([=](CanvasOptions& options) {
            options.turnDegrees = (options.turnDegrees + (way * stepDegrees)) % 360;
        });
    });
}

} // namespace

CanvasActions::CanvasActions(DocumentManager& documents, CanvasSettings& settings, QObject* parent)
    : onionSkin(makeAction(parent, "onion-skin", Tr::tr("&Onion Skin"), Glyph::OnionSkin, Qt::Key_F3)),
      pinFrame(makeAction(parent, "pin-this-frame-as-ghost", Tr::tr("&Pin This Frame as a Ghost"), Glyph::Pin,
                          Qt::SHIFT | Qt::Key_F3)),
      guides(makeAction(parent, "guides", Tr::tr("&Guides"), Glyph::Guides, Qt::CTRL | Qt::Key_Semicolon)),
      pixelGrid(makeAction(parent, "pixel-grid", Tr::tr("Pi&xel Grid (from 400%)"), Glyph::PixelGrid,
                           Qt::CTRL | Qt::Key_Apostrophe)),
      exportedPixels(makeAction(parent, "exported-pixels", Tr::tr("&Exported Pixels"), std::nullopt,
                                Qt::SHIFT | Qt::Key_F6)),
      onionOver(makeAction(parent, "onion-skin-over-art", Tr::tr("Onion Skin over the Art"))),
      onionOutlines(makeAction(parent, "onion-skin-as-outlines", Tr::tr("Onion Skin as Outlines"))),
      alphaOnly(makeAction(parent, "alpha-only", Tr::tr("&Alpha Only"), std::nullopt, Qt::Key_F6)),
      hiddenRgbOnly(
          makeAction(parent, "hidden-rgb-only", Tr::tr("&Hidden RGB Only"), std::nullopt, Qt::Key_F7)),
      mirror(makeAction(parent, "mirror-view", Tr::tr("&Mirror the View"), Glyph::FlipAcross,
                        Qt::ALT | Qt::Key_M)),
      turnLeft(makeAction(parent, "turn-view-left", Tr::tr("Turn the View &Left"), Glyph::RotateLeft,
                          Qt::ALT | Qt::Key_Comma)),
      turnRight(makeAction(parent, "turn-view-right", Tr::tr("Turn the View &Right"), Glyph::RotateRight,
                           Qt::ALT | Qt::Key_Period)),
      upright(makeAction(parent, "upright-view", Tr::tr("Put the View &Upright"), Glyph::Frame,
                         Qt::ALT | Qt::Key_0)) {
    bindToggle(mirror, settings, [](auto& options) -> auto& { return options.isMirrored; });
    bindTurn(turnLeft, settings, -1);
    bindTurn(turnRight, settings, 1);
    QObject::connect(upright, &QAction::triggered, &settings, [&settings] {
        settings.edit([](CanvasOptions& options) {
            options.isMirrored = false;
            options.turnDegrees = 0;
        });
    });
    bindToggle(onionSkin, settings, [](auto& options) -> auto& { return options.onion.enabled; });
    bindToggle(guides, settings, [](auto& options) -> auto& { return options.guides.shown; });
    bindToggle(pixelGrid, settings, [](auto& options) -> auto& { return options.pixelGrid; });
    bindToggle(exportedPixels, settings, [](auto& options) -> auto& { return options.showsExportedPixels; });
    follow(documents, &DocumentManager::changed, exportedPixels, [action = exportedPixels, &documents] {
        const auto isOtherThanDrawn = [](const ProjectFrame& frame) {
            return frame.isRetouched() || !frame.placement.isExact();
        };
        action->setVisible(documents.baked().isLayered() ||
                           std::ranges::any_of(documents.project().frames, isOtherThanDrawn));
    });
    bindOnionStyle(onionOver, settings, OnionStyle::Over);
    bindOnionStyle(onionOutlines, settings, OnionStyle::Outlines);
    bindChannel(alphaOnly, settings, Channel::Alpha);
    bindChannel(hiddenRgbOnly, settings, Channel::HiddenRgb);

    pinFrame->setCheckable(true);
    follow(settings, &ChangeNotifier::changed, pinFrame,
           [action = pinFrame, &settings] { action->setChecked(settings.value().onion.pinned.has_value()); });
    QObject::connect(pinFrame, &QAction::triggered, &settings, [&](bool on) {
        settings.edit([&](CanvasOptions& options) {
            options.onion.pinned = on ? std::optional(documents.player().frame()) : std::nullopt;
            options.onion.enabled = options.onion.enabled || on;
        });
    });
}

} // namespace skinsmith
