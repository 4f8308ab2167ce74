#pragma once

#include "core/documents/gallery.h"
#include "widgets/canvas/canvas_actions.h"
#include "widgets/carry/carry_session.h"
#include "widgets/compare/compare_session.h"
#include "widgets/draw/tool_actions.h"
#include "widgets/puppet/rig_session.h"
#include "widgets/review/review_session.h"
#include "widgets/stage/stage_session.h"
#include "widgets/terminal/agent_session.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/playback_actions.h"

#include <QTimer>

namespace skinsmith {

enum class View { Frame, ContactSheet, Stage, Terminal, Review, Compare, Identity };

constexpr Names<View, 7> viewNames{{{View::Frame, "frame"},
                                    {View::ContactSheet, "contact-sheet"},
                                    {View::Stage, "stage"},
                                    {View::Terminal, "terminal"},
                                    {View::Review, "review"},
                                    {View::Compare, "compare"},
                                    {View::Identity, "identity"}}};

/// Each shows only the panels that its job needs, and remembers where they are.
enum class WindowLayout { Draw, Animate, Review, Stage, Rig };

constexpr Names<WindowLayout, 5> windowLayoutNames{{{WindowLayout::Draw, "draw"},
                                                    {WindowLayout::Animate, "animate"},
                                                    {WindowLayout::Review, "review"},
                                                    {WindowLayout::Stage, "stage"},
                                                    {WindowLayout::Rig, "rig"}}};

/// The state of one window, which its panels and menus all read and change. It outlives them.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    /// Settings are kept between runs; see docs/studio.md.
    void restore(const QSettings& settings);
    void save(QSettings& settings) const;

    /// Whether the layout has only the frame view, with no list of clips.
    bool givesCanvasAllRoom() const {
        return layout.value() != WindowLayout::Review && layout.value() != WindowLayout::Stage;
    }

    /// The contract that was last chosen holds for the skins that are opened at the start, so this comes
    /// first.
    void restoreContract(const QSettings& settings);

    DocumentManager documents;
    StageSession stage{documents};
    AgentSession agent{documents};
    DrawSession drawing{documents};
    PoseSession posing{drawing};
    RigSession rigging{posing};
    CarrySession carrying{drawing};
    ReviewSession review{documents};
    CompareSession comparing{documents};
    Gallery gallery;
    CanvasSettings canvas;
    Observable<View> view;
    Observable<WindowLayout> layout;
    /// Whether the frame view is showing with a tool other than the hand.
    Observable<bool> isDrawing;
    /// Whether the gallery is open and no skin is showing.
    Observable<bool> showsGallery;
    /// The skins that are selected there, if several are, or else all that it shows. None while it is not
    /// showing.
    std::function<QList<SkinLocation>()> chosenInGallery;
    Observable<Theme> theme;
    PlaybackActions playback{documents};
    ToolActions tools{drawing};
    CanvasActions canvasActions{documents, canvas, this};

signals:
    void droppedOnStage(const QString& picture);
    /// For the banner.
    void failed(const QString& message);
    /// For the status bar.
    void succeeded(const QString& message);

private:
    /// A review goes on in the frame view, for a closer look, until the layout is left.
    void followReview();
    /// The layout and the view follow each other, since Draw has only the frame and Stage only the stage.
    void linkLayoutAndView();
    /// The tools are Draw’s alone: taking one up leads there, and leaving puts it down.
    void linkLayoutAndTools();
    /// Undo works on the stage's set-up in the Stage layout, and on the skin in the others.
    void followHistories();
    void saveStage(QSettings& settings) const;

    bool m_isReviewing = false;
    Tool m_toolOfDraw = Tool::Hand;
    QTimer m_stageSaver;
};

} // namespace skinsmith
