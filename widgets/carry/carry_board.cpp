#include "widgets/carry/carry_board.h"

#include "core/bake/bake.h"
#include "core/base/text.h"
#include "core/carry/carrying.h"
#include "widgets/carry/pin_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/frame_cards.h"
#include "widgets/common/observable.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace skinsmith {

namespace {

using CarryState = CarryNote::State;

QString titleOfState(CarryState state) {
    // In the order of CarryNote::State.
    return QStringList{Tr::tr("Unsure"),       Tr::tr("Hidden or not there"), Tr::tr("Carried"),
                       Tr::tr("Drawn by you"), Tr::tr("Left alone"),          Tr::tr("Original")}
        .at(static_cast<int>(state));
}

QString adviceOn(CarryState state) {
    switch (state) {
    case CarryState::Doubtful:
        return Tr::tr("The place is unsure, so nothing was painted there. Put the pin on it.");
    case CarryState::Absent:
        return Tr::tr("The place seems hidden or missing here. If it is not, put the pin on it.");
    case CarryState::Source: return Tr::tr("Change this drawing, and the other frames follow.");
    default: return Tr::tr("Drag the pin to correct this frame and those like it.");
    }
}

std::optional<Glyph> markOfNote(const CarryNote& note) {
    switch (note.state) {
    case CarryState::Doubtful: return Glyph::Warning;
    case CarryState::Absent:
    case CarryState::Skipped: return Glyph::Hidden;
    case CarryState::Done: return note.isPinned ? std::optional(Glyph::Pin) : std::nullopt;
    default: return Glyph::Pencil;
    }
}

} // namespace

CarryBoard::CarryBoard(CarrySession& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_documents(session.documents),
      m_tally(makeLabel({}, LabelLook::Heading)),
      m_kind(new QComboBox),
      m_list(new QListWidget),
      m_view(new PinView(tr("Chosen frame"))),
      m_source(new PinView(tr("Original"))),
      m_advice(makeLabel({}, LabelLook::Quiet)),
      m_leave(new QPushButton(tr("Leave Alone"))),
      m_again(new QPushButton(tr("Carry Again"))) {
    const auto lookOf = [this](int row) -> std::optional<FrameCards::Look> {
        const int id = m_frames.value(row);
        if (!m_steps.contains(id) || !m_documents.skin().contains(m_steps[id])) {
            return std::nullopt;
        }
        return FrameCards::Look{
            m_documents.skin().frameAt(m_steps[id]),
            markOfNote(m_documents.project().frames.value(id).carried.value(m_session.checkedLayer.value()))};
    };
    new FrameCards(m_list, tr("Carried frames"), lookOf);
    // In the order of Carry::Kind.
    m_kind->addItems({tr("As it looks"), tr("As paint"), tr("As a recolouring")});
    m_kind->setAccessibleName(tr("Carry it"));
    m_kind->setToolTip(tr("Paint keeps its own shape. A recolouring fills the same garment in each frame, "
                          "and keeps its shading."));
    m_tally->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* done = new QPushButton(tr("Done"));
    QHBoxLayout* header = makeRow({m_kind, done}, 8);
    header->insertWidget(0, m_tally, 1);
    header->setContentsMargins(8, 4, 8, 4);
    QHBoxLayout* panes = makeRow({m_list, makeChosenPane()}, 6);
    panes->setStretch(0, 3);
    panes->setStretch(1, 2);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(header);
    column->addLayout(panes, 1);
    setFocusProxy(m_list);

    connect(done, &QPushButton::clicked, this, [&session] { session.checkedLayer.set(0); });
    connect(m_kind, &QComboBox::activated, this,
            [&session](int index) { session.setKind(static_cast<Carry::Kind>(index)); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        if (const std::optional<int> frame = chosenFrame()) {
            m_documents.player().selectFrame(m_steps[*frame]);
            showChosen();
        }
    });
    connect(&m_documents.player(), &Player::frameChanged, this, [this] {
        const Player& player = m_documents.player();
        if (!m_frames.isEmpty() && !player.isPlaying() && m_documents.skin().contains(player.frame())) {
            if (const qsizetype row = m_frames.indexOf(m_documents.baked().frameIdAt(player.frame()));
                row >= 0) {
                m_list->setCurrentRow(static_cast<int>(row));
            }
        }
    });
    follow(session.checkedLayer, &ChangeNotifier::changed, this, [this] { listFrames(); });
    connect(&session.isBusy, &ChangeNotifier::changed, this, [this] {
        if (!m_session.isBusy.value()) {
            showFrames();
        }
    });
    connect(&m_documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change != DocumentManager::Change::Checked) {
            showFrames();
        }
    });
}

QWidget* CarryBoard::makeChosenPane() {
    auto* pane = new QWidget;
    m_advice->setWordWrap(true);
    m_source->setEnabled(false);
    m_source->setFixedSize(m_source->minimumSize());
    auto* notes = new QVBoxLayout;
    notes->addWidget(m_advice, 1, Qt::AlignTop);
    notes->addWidget(m_leave);
    notes->addWidget(m_again);
    QHBoxLayout* below = makeRow({m_source}, 8);
    below->addLayout(notes, 1);
    below->setContentsMargins(0, 6, 6, 6);
    QVBoxLayout* column = makeColumn(pane);
    column->addWidget(m_view, 1);
    column->addLayout(below);
    connect(m_view, &PinView::pressed, this, [this] { m_view->hold(0); });
    connect(m_view, &PinView::pinMoved, this, [this](int /*pin*/, QPointF point) { previewPin(point); });
    connect(m_view, &PinView::pinDropped, this, [this](int /*pin*/, QPointF point) {
        if (const std::optional<int> frame = chosenFrame()) {
            m_session.pin(*frame, point);
        }
    });
    connect(m_view, &PinView::removalAsked, m_again, &QPushButton::click);
    connect(m_leave, &QPushButton::clicked, this, [this] { m_session.leaveAlone(*chosenFrame()); });
    connect(m_again, &QPushButton::clicked, this, [this] { m_session.carryAgain(*chosenFrame()); });
    return pane;
}

void CarryBoard::listFrames() {
    m_frames.clear();
    m_list->clear();
    showFrames();
    m_list->setCurrentRow(0);
}

void CarryBoard::showFrames() {
    const int layer = m_session.checkedLayer.value();
    const Project& project = m_documents.project();
    const Skin& skin = m_documents.skin();
    m_steps.clear();
    if (!carriedFrom(project, layer)) {
        return;
    }
    const auto stateOf = [&](int id) { return project.frames.value(id).carried.value(layer).state; };
    QList<int> frames;
    QMap<CarryState, int> counts;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        for (int step = 0; step < skin.clips[clip].stepCount(); ++step) {
            const int id = m_documents.baked().frameIdAt({clip, step});
            if (project.frames.value(id).carried.contains(layer) && !m_steps.contains(id)) {
                m_steps.insert(id, {clip, step});
                frames.append(id);
                ++counts[stateOf(id)];
            }
        }
    }
    if (!std::ranges::is_permutation(frames, m_frames)) {
        // A thing that few frames have is rightly missing from the rest.
        const bool isRare = counts.value(CarryState::Absent) > counts.value(CarryState::Done);
        std::ranges::stable_sort(frames, {}, [&](int id) {
            return isRare && stateOf(id) == CarryState::Absent ? CarryState::Own
                                                               : std::min(stateOf(id), CarryState::Done);
        });
        m_frames = frames;
        m_list->clear();
        m_list->addItems(QStringList(frames.size(), QString()));
    }
    for (int row = 0; row < m_frames.size(); ++row) {
        const FrameRef step = m_steps[m_frames[row]];
        const QString whole = printable(skin.placeOf(step)) + ": " + titleOfState(stateOf(m_frames[row]));
        m_list->item(row)->setText(formatText("%1 %2", printable(skin.clips[step.clip].name()), step.index));
        m_list->item(row)->setToolTip(plainToolTip(whole));
        m_list->item(row)->setData(Qt::AccessibleTextRole, whole);
    }
    counts.remove(CarryState::Source);
    QStringList parts{printable(project.layer(layer)->name)};
    for (const auto& [state, count] : counts.asKeyValueRange()) {
        parts.append(formatText(tr("%1: %2"), titleOfState(state), count));
    }
    m_tally->setText(parts.join("   ·   "));
    m_kind->setCurrentIndex(static_cast<int>(project.layer(layer)->carry->kind));
    m_kind->setVisible(project.layer(layer)->blend == BlendMode::Normal &&
                       project.layer(layer)->opacityPercent == 100);
    m_list->viewport()->update();
    showChosen();
}

void CarryBoard::showChosen() {
    const std::optional<int> chosen = chosenFrame();
    const int layer = m_session.checkedLayer.value();
    const auto show = [&](PinView& view, int id, const QString& caption) {
        const ProjectFrame frame = m_documents.project().frames.value(id);
        view.setFrame(m_documents.skin().frames[m_documents.baked().frameIds.indexOf(id)], caption);
        view.setPins({frame.placement.map(frame.carried.value(layer).place)});
    };
    m_leave->setEnabled(false);
    m_again->setEnabled(false);
    if (!chosen) {
        return;
    }
    const CarryNote note = m_documents.project().frames.value(*chosen).carried.value(layer);
    show(*m_view, *chosen, printable(m_documents.skin().placeOf(m_steps[*chosen])));
    show(*m_source, *carriedFrom(m_documents.project(), layer), tr("Original"));
    m_advice->setText(adviceOn(note.state));
    if (note.state == CarryState::Source) {
        m_view->setPins({});
        return;
    }
    m_leave->setEnabled(note.state != CarryState::Skipped);
    m_again->setEnabled(note.isPinned || !note.isDerived());
}

void CarryBoard::previewPin(QPointF point) {
    if (const std::optional<int> frame = chosenFrame()) {
        Project project = m_documents.project();
        pinCarried(project, {*frame, m_session.checkedLayer.value()}, point);
        carryTo(project, m_session.checkedLayer.value(), {*frame});
        m_view->setFrame(Frame(bakeFrame(project, project.frames[*frame])),
                         printable(m_documents.skin().placeOf(m_steps[*frame])));
    }
}

std::optional<int> CarryBoard::chosenFrame() const {
    const int id = m_frames.value(m_list->currentRow());
    return m_steps.contains(id) ? std::optional(id) : std::nullopt;
}

} // namespace skinsmith
