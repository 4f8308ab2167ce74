#include "widgets/draw/tool_actions.h"

#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QActionGroup>

namespace skinsmith {

ToolActions::ToolActions(DrawSession& session, QObject* parent)
    : QObject(parent),
      smaller(makeAction(this, tr("Smaller Nib"), std::nullopt, Qt::Key_BracketLeft)),
      larger(makeAction(this, tr("Larger Nib"), std::nullopt, Qt::Key_BracketRight)),
      swapColours(makeAction(this, tr("Swap the Two Colours"), Glyph::Swap, Qt::Key_X)),
      mirrorAcross(makeAction(this, tr("Mirror Left and Right"), Glyph::MirrorAcross)),
      mirrorDown(makeAction(this, tr("Mirror Top and Bottom"), Glyph::MirrorDown)),
      wrap(makeAction(this, tr("Wrap Round the Edges"), Glyph::Wrap)),
      preview(makeAction(this, tr("Playing Preview"), Glyph::Preview)),
      m_session(session) {
    Observable<ToolOptions>& options = session.options;
    auto* group = new QActionGroup(this);
    const auto addTool = [&, this](Tool tool, const QString& text, Glyph glyph,
                                   const QKeySequence& shortcut) {
        QAction* action = group->addAction(makeAction(this, text, glyph, shortcut));
        action->setCheckable(true);
        follow(options, &ChangeNotifier::changed, action,
               [=, &options] { action->setChecked(options.value().tool == tool); });
        connect(action, &QAction::triggered, this, [=, this] { choose(tool); });
        m_tools.append(action);
    };
    addTool(Tool::Hand, tr("Hand"), Glyph::Hand, Qt::Key_H);
    addTool(Tool::Move, tr("Move"), Glyph::Move, Qt::Key_V);
    addTool(Tool::Pencil, tr("Pencil"), Glyph::Pencil, Qt::Key_B);
    addTool(Tool::Brush, tr("Soft Brush"), Glyph::Brush, Qt::SHIFT | Qt::Key_B);
    addTool(Tool::Eraser, tr("Eraser"), Glyph::Eraser, Qt::Key_E);
    addTool(Tool::Picker, tr("Picker"), Glyph::Picker, Qt::Key_I);
    addTool(Tool::Fill, tr("Fill"), Glyph::Fill, Qt::Key_G);
    addTool(Tool::ReplaceColour, tr("Replace a Colour"), Glyph::ReplaceColour, Qt::SHIFT | Qt::Key_R);
    addTool(Tool::Rectangle, tr("Rectangle"), Glyph::Rectangle, Qt::Key_U);
    addTool(Tool::Ellipse, tr("Ellipse"), Glyph::Ellipse, Qt::SHIFT | Qt::Key_U);
    addTool(Tool::Line, tr("Line"), Glyph::Line, Qt::Key_L);
    addTool(Tool::Marquee, tr("Marquee"), Glyph::Marquee, Qt::Key_M);
    addTool(Tool::Lasso, tr("Lasso"), Glyph::Lasso, Qt::Key_Q);
    addTool(Tool::Wand, tr("Wand"), Glyph::Wand, Qt::Key_W);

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
    bindToggle(wrap, options, [](auto& now) -> auto& { return now.wraps; });
    bindToggle(preview, options, [](auto& now) -> auto& { return now.showsPreview; });
}

void ToolActions::choose(Tool tool) {
    m_session.options.edit([=](ToolOptions& now) { now.tool = tool; });
    if (tool != Tool::Hand) {
        m_session.document.player().setPlaying(false);
    }
    emit toolChosen(tool);
}

} // namespace skinsmith
