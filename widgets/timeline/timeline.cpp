#include "widgets/timeline/timeline.h"

#include "core/base/text.h"
#include "core/render/description.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"
#include "widgets/timeline/layer_rows.h"
#include "widgets/timeline/scrubber.h"
#include "widgets/timeline/traces_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace skinsmith {

Timeline::Timeline(DocumentManager& documents, const PlaybackActions& actions, QWidget* parent)
    : QWidget(parent),
      m_documents(documents),
      m_editing(makeRow({}, 2)),
      m_stripRow(makeRow({}, 0)),
      m_scroller(new QScrollArea),
      m_clips(makeNarrowComboBox(tr("Clip"))) {
    m_clips->setMinimumContentsLength(8);
    m_clips->setFocusPolicy(Qt::TabFocus);
    const auto showClips = [this] {
        QStringList names;
        for (const Clip& clip : m_documents.skin().clips) {
            names.append(printable(clip.name()));
        }
        showEntries(m_clips, names, m_documents.player().frame().clip);
    };
    follow(documents, &DocumentManager::rearranged, m_clips, showClips);
    connect(&documents.player(), &Player::frameChanged, m_clips, showClips);
    connect(m_clips, &QComboBox::activated, this,
            [this](int clip) { m_documents.player().selectFrame({clip, 0}); });

    QLabel* position = makeLabel({}, LabelLook::Quiet);
    position->setIndent(12);
    // Its text changes with every frame, which must not lay the window out again.
    position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto showPosition = [=, this] {
        position->setText(position->isVisible()
                              ? position->fontMetrics().elidedText(positionText(), Qt::ElideRight,
                                                                   position->width() - position->indent())
                              : positionText());
    };
    follow(documents, &DocumentManager::rearranged, position, showPosition);
    connect(&documents.player(), &Player::frameChanged, position, showPosition);
    connect(&documents.player(), &Player::settingsChanged, position, showPosition);

    QToolButton* timing = makeToolButton(actions.clientTiming, Qt::ToolButtonTextBesideIcon);
    QToolButton* declared = makeToolButton(actions.asDeclared, Qt::ToolButtonTextOnly);
    QHBoxLayout* controls = makeRow({m_clips, makeToolButton(actions.firstFrame),
                                     makeToolButton(actions.previousFrame), makeToolButton(actions.play),
                                     makeToolButton(actions.nextFrame), makeToolButton(actions.lastFrame)},
                                    2);
    controls->addSpacing(14);
    controls->addLayout(makeRow({makeToolButton(actions.loop), declared, makeSpeedBox(), timing,
                                 makeToolButton(actions.reducedMotion)},
                                6));
    controls->addSpacing(14);
    m_editingBar->setLayout(m_editing);
    controls->addWidget(m_editingBar);
    controls->addWidget(position, 1);
    controls->setContentsMargins(8, 1, 12, 0);

    auto* strip = new Scrubber(documents);
    m_strip = strip;
    auto* track = new QWidget;
    makeColumn(track)->addWidget(strip, 1);
    m_scroller->setWidget(track);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setMinimumHeight(strip->minimumHeight());
    connect(strip, &Scrubber::playheadMoved, m_scroller,
            [this](int x) { m_scroller->ensureVisible(x, 0, 24, 0); });

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(controls);
    m_stripRow->addWidget(m_scroller, 1);
    column->addLayout(m_stripRow, 1);
    // Only now have they a parent. Without one, each would open as a window.
    for (QToolButton* button : {timing, declared}) {
        follow(*button->defaultAction(), &QAction::visibleChanged, button,
               [=] { button->setHidden(!button->defaultAction()->isVisible()); });
    }
}

void Timeline::addEditing(const QList<QAction*>& buttons, const QList<QAction*>& menu) {
    for (QAction* action : buttons) {
        m_editing->addWidget(makeToolButton(action));
    }
    addContextMenu(m_strip, menu);
}

void Timeline::addLayerRows(const QList<QAction*>& menu) {
    auto* rows = new LayerRows(m_documents);
    QWidget* legend = rows->makeLegend();
    qobject_cast<QBoxLayout*>(m_scroller->widget()->layout())->addWidget(rows, 2);
    m_stripRow->insertWidget(0, legend);
    addContextMenu(rows, menu);
    m_layerWidgets = {rows, legend};
    follow(m_documents, &DocumentManager::changed, rows, [this] { showLayerRows(); });
}

void Timeline::setLayerRowsWanted(bool areWanted) {
    m_wantsLayerRows = areWanted;
    showLayerRows();
}

void Timeline::showLayerRows() {
    // They get half of the height that a window has beyond a canvas at 200%.
    constexpr int smallWindowHeight = 590;
    const int most = std::clamp((window()->height() - smallWindowHeight) / (2 * LayerRows::rowHeight), 3, 9);
    const bool areShown = m_wantsLayerRows && m_documents.baked().isLayered();
    const int rows =
        areShown ? std::clamp(static_cast<int>(m_documents.project().layers.size()), 2, most) : 0;
    for (QWidget* widget : std::as_const(m_layerWidgets)) {
        widget->setVisible(areShown);
    }
    // Whatever height the artist gives the timeline then goes to the rows.
    m_strip->setMaximumHeight(areShown ? m_strip->minimumHeight() : QWIDGETSIZE_MAX);
    if (std::exchange(m_layerRows, rows) != rows) {
        emit heightChanged();
    }
}

QSize Timeline::sizeHint() const {
    constexpr int plainHeight = 136;
    constexpr int heightOverRows = 120;
    return {800,
            std::max(plainHeight, heightOverRows + (m_layerRows * LayerRows::rowHeight)) + m_tracesHeight};
}

void Timeline::setEditingVisible(bool isVisible) {
    m_editingBar->setVisible(isVisible);
}

void Timeline::setClipChooserVisible(bool isVisible) {
    m_clips->setVisible(isVisible);
}

void Timeline::addTraces(QAction* toggle) {
    auto* traces = new TracesView(m_documents);
    QWidget* legend = traces->makeLegend();
    qobject_cast<QBoxLayout*>(m_scroller->widget()->layout())->addWidget(traces, 100);
    m_stripRow->insertWidget(0, legend);
    m_editing->addSpacing(14);
    m_editing->addWidget(makeToolButton(toggle, Qt::ToolButtonTextBesideIcon));
    follow(*toggle, &QAction::toggled, this, [=, this] {
        traces->setVisible(toggle->isChecked());
        legend->setVisible(toggle->isChecked());
        m_tracesHeight = toggle->isChecked() ? traces->maximumHeight() : 0;
        emit heightChanged();
    });
}

QWidget* Timeline::makeSpeedBox() {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Speed"));
    box->setToolTip(tr("Playback speed"));
    for (const double speed : playbackSpeeds) {
        box->addItem(formatText("%1×", speed), speed);
    }
    Player& player = m_documents.player();
    follow(player, &Player::settingsChanged, box,
           [box, &player] { box->setCurrentIndex(box->findData(player.speed())); });
    connect(box, &QComboBox::activated, &player,
            [box, &player] { player.setSpeed(box->currentData().toDouble()); });
    return box;
}

QString Timeline::positionText() const {
    if (!m_documents.hasSkin()) {
        return {};
    }
    const FrameRef frame = m_documents.player().frame();
    QString text = formatText("%1   ·   %2", m_documents.skin().placeOf(frame),
                              describe(m_documents.skin().clips[frame.clip]));
    const double slowdown = elapsedAt(m_documents.skin(), frame.clip, 1, m_documents.player().rules());
    return slowdown == 1 ? text : formatText(tr("%1, played %2× slower"), text, slowdown);
}

} // namespace skinsmith
