#include "widgets/puppet/rig_board.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/model/look.h"
#include "widgets/common/controls.h"
#include "widgets/puppet/clip_previews.h"
#include "widgets/puppet/rig_controls.h"
#include "widgets/puppet/rig_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace skinsmith {

RigBoard::RigBoard(RigSession& session, const QList<QAction*>& buttons, QWidget* parent)
    : QWidget(parent),
      view(new RigView(session)),
      m_session(session),
      m_clips(new ClipPreviews(session.documents.player(), tr("Clips"))),
      m_takes(new ClipPreviews(session.documents.player(), tr("Takes"))) {
    auto* drawing = new QWidget;
    QVBoxLayout* middle = makeColumn(drawing);
    middle->addWidget(makeRigPrompt(session));
    middle->addWidget(view, 1);
    QHBoxLayout* tools = makeRow({nullptr}, 3);
    for (QAction* action : buttons) {
        tools->addWidget(makeToolButton(action));
    }
    middle->addLayout(tools);

    auto* previews = new QWidget;
    QVBoxLayout* right = makeColumn(previews);
    right->addWidget(m_clips, 3);
    QLabel* takes = makeLabel(tr("Takes of the chosen clip"), LabelLook::Quiet);
    takes->setContentsMargins(6, 2, 0, 2);
    right->addWidget(takes);
    right->addWidget(m_takes, 1);

    QWidget* controls = makeScroller(makeRigControls(session));
    controls->setFixedWidth(250);
    QHBoxLayout* row = makeRow({controls, drawing, previews}, 2);
    row->setStretch(1, 1);
    row->setStretch(2, 1);
    setLayout(row);
    setFocusProxy(view);

    Player& player = session.documents.player();
    m_clips->setAcceptDrops(true);
    connect(m_clips, &ClipPreviews::clipChosen, &player, &Player::selectClip);
    connect(m_clips, &ClipPreviews::pictureDropped, &session, &RigSession::giveDrawing);
    connect(m_takes, &ClipPreviews::clipChosen, this, [this](int take) {
        if (const ProjectClip clip = m_session.documents.project().clips.value(m_clip);
            m_takeNames.value(take, clip.motion) != clip.motion) {
            m_session.posing.animateClip(m_takeNames[take], clip.energy);
        }
    });
    connect(&session.documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change != DocumentManager::Change::Checked) {
            showClips();
        }
    });
    connect(&player, &Player::frameChanged, this, [this, &player] {
        if (player.frame().clip != m_clip) {
            showClips();
        }
    });
}

void RigBoard::showEvent(QShowEvent* /*event*/) {
    showClips();
}

void RigBoard::showClips() {
    if (!isVisible()) {
        return;
    }
    const Skin& skin = m_session.documents.skin();
    QStringList titles;
    for (const Clip& clip : skin.clips) {
        if (clip.id != QLatin1String(lookClipId) || titles.size() + 1 < skin.clipCount()) {
            titles.append(printable(clip.name()));
        }
    }
    if (std::exchange(m_clip, m_session.documents.player().frame().clip) !=
        m_session.documents.player().frame().clip) {
        m_takeNames.clear();
        m_takes->showClips({}, {});
    }
    m_clips->showClips(skin, titles);
    m_clips->setChosen(m_clip);
    makeTakes();
}

void RigBoard::makeTakes() {
    m_areTakesOutdated = std::exchange(m_isMakingTakes, true);
    if (m_areTakesOutdated) {
        return;
    }
    const auto act = [project = m_session.documents.project(), contract = m_session.documents.contract(),
                      clip = m_clip] {
        return project.puppet && clip >= 0 && clip < project.clips.size() ? takesOf(project, contract, clip)
                                                                          : Skin();
    };
    runInBackground(this, act, [this](const Skin& takes) {
        m_isMakingTakes = false;
        if (m_areTakesOutdated) {
            makeTakes();
            return;
        }
        m_takeNames.clear();
        std::ranges::transform(takes.clips, std::back_inserter(m_takeNames), &Clip::id);
        m_takes->showClips(takes, m_takeNames);
        m_takes->setChosen(
            static_cast<int>(m_takeNames.indexOf(m_session.documents.project().clips.value(m_clip).motion)));
    });
}

} // namespace skinsmith
