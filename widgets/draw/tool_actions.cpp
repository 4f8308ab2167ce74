#include "widgets/draw/tool_actions.h"

#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QActionGroup>

namespace skinsmith {

ToolActions::ToolActions(DrawSession& session, QObject* parent)
    : QObject(parent),
      smaller(makeAction(this, "smaller-nib", tr("Smaller Brush"), std::nullopt, Qt::Key_BracketLeft)),
      larger(makeAction(this, "larger-nib", tr("Larger Brush"), std::nullopt, Qt::Key_BracketRight)),
      swapColours(makeAction(this, "swap-two-colours", tr("Swap the Two Colours"), Glyph::Swap, Qt::Key_X)),
      mirrorAcross(
          makeAction(this, "mirror-left-and-right", tr("Mirror Left and Right"), Glyph::MirrorAcross)),
      mirrorDown(makeAction(this, "mirror-top-and-bottom", tr("Mirror Top and Bottom"), Glyph::MirrorDown)),
      wrap(makeAction(this, "wrap-round-edges", tr("Wrap Round the Edges"), Glyph::Wrap)),
      preview(makeAction(this, "playing-preview", tr("Playing Preview"), Glyph::Preview)),
      paintBehind(makeAction(this, "paint-behind", tr("Paint Behind"), Glyph::Behind)),
      dither(makeAction(this, "dither", tr("Dither"), Glyph::Dither)),
      paintSelectedFrames(makeAction(this, "paint-on-selected-frames", tr("Paint on All the Selected Frames"),
                                     Glyph::Duplicate)),
      m_session(session) {
    Observable<ToolOptions>& options = session.options;
    auto* group = new QActionGroup(this);
    const auto addTool = [&, this](Tool tool, const QString& id, const QString& text, Glyph glyph,
                                   const QKeySequence& shortcut) {
        QAction* action = group->addAction(makeAction(this, id, text, glyph, shortcut));
        action->setCheckable(true);
        follow(options, &ChangeNotifier::changed, action,
               [=, &options] { action->setChecked(options.value().tool == tool); });
        connect(action, &QAction::triggered, this, [=, this] { choose(tool); });
        m_tools.append(action);
    };
    addTool(Tool::Hand, "hand", tr("Hand"), Glyph::Hand, Qt::Key_H);
    addTool(Tool::Move, "move", tr("Move"), Glyph::Move, Qt::Key_V);
    addTool(Tool::Pencil, "pencil", tr("Pencil"), Glyph::Pencil, Qt::Key_B);
    addTool(Tool::Brush, "soft-brush", tr("Soft Brush"), Glyph::Brush, Qt::SHIFT | Qt::Key_B);
    addTool(Tool::Eraser, "eraser", tr("Eraser"), Glyph::Eraser, Qt::Key_E);
    addTool(Tool::Picker, "picker", tr("Picker"), Glyph::Picker, Qt::Key_I);
    addTool(Tool::Heal, "heal", tr("Heal"), Glyph::Heal, Qt::Key_R);
    addTool(Tool::Clone, "clone", tr("Clone"), Glyph::Clone, Qt::Key_S);
    addTool(Tool::Fill, "fill", tr("Fill"), Glyph::Fill, Qt::Key_G);
    addTool(Tool::ReplaceColour, "replace-colour", tr("Replace a Colour"), Glyph::ReplaceColour,
            Qt::SHIFT | Qt::Key_R);
    addTool(Tool::Rectangle, "rectangle", tr("Rectangle"), Glyph::Rectangle, Qt::Key_U);
    addTool(Tool::Ellipse, "ellipse", tr("Ellipse"), Glyph::Ellipse, Qt::SHIFT | Qt::Key_U);
    addTool(Tool::Line, "line", tr("Line"), Glyph::Line, Qt::Key_L);
    addTool(Tool::Gradient, "gradient", tr("Gradient"), Glyph::Gradient, Qt::SHIFT | Qt::Key_G);
    addTool(Tool::Marquee, "marquee", tr("Marquee"), Glyph::Marquee, Qt::Key_M);
    addTool(Tool::EllipseMarquee, "ellipse-marquee", tr("Elliptical Marquee"), Glyph::EllipseMarquee,
            Qt::SHIFT | Qt::Key_M);
    addTool(Tool::Lasso, "lasso", tr("Lasso"), Glyph::Lasso, Qt::Key_Q);
    addTool(Tool::Polygon, "polygon", tr("Polygon Lasso"), Glyph::Polygon, Qt::SHIFT | Qt::Key_Q);
    addTool(Tool::Wand, "wand", tr("Wand"), Glyph::Wand, Qt::Key_W);
    addTool(Tool::Warp, "warp", tr("Warp"), Glyph::Warp, Qt::SHIFT | Qt::Key_T);

    for (const auto& [action, step] : {std::pair(smaller, -1), std::pair(larger, 1)}) {
        connect(action, &QAction::triggered, this, [&options, step = step] {
            options.edit([=](ToolOptions& now) {
                now.nibSize() = std::clamp(now.nibSize() + step, 1, ToolOptions::largestNib);
            });
        });
    }
    connect(swapColours, &QAction::triggered, this, [&session] {
        session.colours.edit([](Colours& now) { std::swap(now.primary, now.secondary); });
    });
    bindToggle(mirrorAcross, options, [](auto& now) -> auto& { return now.mirrorsAcross; });
    bindToggle(mirrorDown, options, [](auto& now) -> auto& { return now.mirrorsDown; });
    bindToggle(paintBehind, options, [](auto& now) -> auto& { return now.paintsBehind; });
    bindToggle(dither, options, [](auto& now) -> auto& { return now.dithers; });
    bindToggle(paintSelectedFrames, options, [](auto& now) -> auto& { return now.paintsSelectedFrames; });
    bindToggle(wrap, options, [](auto& now) -> auto& { return now.wraps; });
    bindToggle(preview, options, [](auto& now) -> auto& { return now.showsPreview; });
}

void ToolActions::choose(Tool tool) {
    m_session.options.edit([=](ToolOptions& now) { now.tool = tool; });
    if (tool != Tool::Hand) {
        m_session.documents.player().setPlaying(false);
    }
    emit toolChosen(tool);
}

} // namespace skinsmith
