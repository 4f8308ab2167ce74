#include "widgets/stage/story_bar.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/stage/story_strip.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace skinsmith {

StoryBar::StoryBar(DocumentManager& documents, StageSession& session, QWidget* parent)
    : QWidget(parent),
      m_documents(documents),
      m_session(session),
      m_play(addAct(tr("Play the Story"), Glyph::Play, [this] { setPlaying(!m_timer.isActive()); })) {
    QAction* add = addAct(tr("Add a Beat"), Glyph::Add, [this] {
        changeStory([this](Story& story, int shown) {
            const int place = shown < 0 ? static_cast<int>(story.size()) : shown + 1;
            story.insert(place, {m_documents.skin().clips[m_documents.player().frame().clip].name()});
            story.resize(std::min<qsizetype>(story.size(), mostBeats));
            return place;
        });
    });
    QAction* tour = addAct(tr("All Nine States"), std::nullopt, [this] {
        changeStory([](Story& story, int /*shown*/) {
            story = *readStory("tour");
            return 0;
        });
    });
    QAction* clear = addAct(tr("Clear"), std::nullopt, [this] {
        changeStory([](Story& story, int /*shown*/) {
            story.clear();
            return 0;
        });
    });
    auto* strip = new StoryStrip(session);
    connect(strip, &StoryStrip::touched, this, [this] {
        m_documents.player().setPlaying(false);
        setPlaying(false);
    });
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(8, 0, 8, 4);
    column->setSpacing(4);
    column->addLayout(makeRow({makeToolButton(m_play), strip, makeToolButton(add),
                               makeToolButton(tour, Qt::ToolButtonTextOnly),
                               makeToolButton(clear, Qt::ToolButtonTextOnly)}));
    m_beatRow = makeBeatRow();
    column->addWidget(m_beatRow);

    m_timer.setInterval(30);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::optional<ActedStory> story = m_session.story();
        const std::optional<double> time = m_session.storyTimeMs();
        story&& time ? m_session.showStoryAt(
                           std::fmod(*time + static_cast<double>(m_clock.restart()), story->durationMs()))
                     : setPlaying(false);
    });
    const auto showAll = [=, this] {
        clear->setEnabled(!m_session.setup().story.isEmpty());
        refresh();
    };
    connect(&session, &StageSession::changed, this, showAll);
    connect(&session, &StageSession::sceneryMoved, this, showAll);
    connect(&documents, &DocumentManager::rearranged, this, showAll);
    showAll();
}

QAction* StoryBar::addAct(const QString& text, std::optional<Glyph> glyph, const std::function<void()>& run) {
    auto* action = new QAction(glyph ? iconOf(*glyph) : QIcon(), text, this);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QWidget* StoryBar::makeBeatRow() {
    QComboBox* clip = makeNarrowComboBox(tr("The beat’s clip"));
    QComboBox* prop = makeNarrowComboBox(tr("The beat’s prop"));
    clip->setMinimumContentsLength(10);
    prop->setMinimumContentsLength(10);
    auto* seconds = new QDoubleSpinBox;
    seconds->setAccessibleName(tr("The beat’s length"));
    seconds->setDecimals(1);
    seconds->setRange(0.1, Beat::longestSeconds);
    seconds->setSingleStep(0.5);
    seconds->setSuffix(tr(" s"));
    seconds->setKeyboardTracking(false);
    auto* status = new QLineEdit;
    status->setAccessibleName(tr("The beat’s status line"));
    status->setPlaceholderText(tr("Status line"));
    const auto choices = [this] {
        QList<PropChoice> list{{PropChoice::Kind::Paired}, {PropChoice::Kind::None}};
        for (const Prop& each : m_session.pack()->props) {
            list.append({PropChoice::Kind::Chosen, each.id});
        }
        return list;
    };
    const auto changeBeat = [this](const std::function<void(Beat&)>& change, int gesture = 0) {
        changeStory(
            [&](Story& story, int shown) {
                if (shown >= 0) {
                    change(story[shown]);
                }
                return shown;
            },
            gesture);
    };
    connect(clip, &QComboBox::activated, this, [=, this](int index) {
        changeBeat([&](Beat& own) { own.clip = m_documents.skin().clips[index].name(); });
    });
    connect(prop, &QComboBox::activated, this,
            [=](int index) { changeBeat([&](Beat& own) { own.prop = choices().at(index); }); });
    connect(seconds, &QDoubleSpinBox::valueChanged, this,
            [=](double value) { changeBeat([=](Beat& own) { own.seconds = value; }); });
    connect(status, &QLineEdit::textEdited, this, [=, gesture = m_session.newGesture()](const QString& text) {
        changeBeat([&](Beat& own) { own.status = text.isEmpty() ? std::nullopt : std::optional(text); },
                   gesture);
    });
    m_showBeat = [=, this](int shown) {
        const Beat own = m_session.setup().story[shown];
        QStringList clips;
        std::ranges::transform(m_documents.skin().clips, std::back_inserter(clips),
                               [](const Clip& each) { return printable(each.name()); });
        showEntries(clip, clips, m_documents.skin().findClip(own.clip).value_or(0));
        QStringList props{tr("Usual prop"), tr("No prop")};
        std::ranges::transform(m_session.pack()->props, std::back_inserter(props), translatedName,
                               &Prop::name);
        showEntries(prop, props, static_cast<int>(choices().indexOf(own.prop)));
        const QSignalBlocker blocker(seconds);
        seconds->setValue((m_session.story()->startOf(shown + 1) - m_session.story()->startOf(shown)) / 1000);
        if (status->text() != own.status.value_or(QString())) {
            status->setText(own.status.value_or(QString()));
        }
    };
    const auto mover = [this](int way) {
        return [this, way] {
            changeStory([=](Story& story, int shown) {
                const int place = std::clamp(shown + way, 0, static_cast<int>(story.size()) - 1);
                story.insert(place, story.takeAt(shown));
                return place;
            });
        };
    };
    QAction* remove = addAct(tr("Remove the Beat"), Glyph::Delete, [this] {
        changeStory([](Story& story, int shown) {
            story.removeAt(shown);
            return shown - 1;
        });
    });
    auto* row = new QWidget;
    row->setLayout(
        makeRow({clip, seconds, prop, status,
                 makeToolButton(addAct(tr("Move the Beat Earlier"), Glyph::PreviousFrame, mover(-1))),
                 makeToolButton(addAct(tr("Move the Beat Later"), Glyph::NextFrame, mover(1))),
                 makeToolButton(remove)}));
    return row;
}

void StoryBar::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void StoryBar::setPlaying(bool isPlaying) {
    isPlaying ? m_timer.start() : m_timer.stop();
    m_play->setIcon(iconOf(isPlaying ? Glyph::Pause : Glyph::Play));
    if (isPlaying) {
        m_documents.player().setPlaying(false);
        m_clock.start();
        m_session.showStoryAt(m_session.storyTimeMs().value_or(0));
    }
}

std::optional<int> StoryBar::beat() const {
    const std::optional<ActedStory> story = m_session.storyTimeMs() ? m_session.story() : std::nullopt;
    return story ? std::optional(story->at(*m_session.storyTimeMs()).beat) : std::nullopt;
}

void StoryBar::changeStory(const std::function<int(Story&, int)>& change, int gesture) {
    setPlaying(false);
    m_documents.player().setPlaying(false);
    int shown = beat().value_or(-1);
    m_session.edit([&](StageSetup& setup) { shown = change(setup.story, shown); }, gesture);
    const std::optional<ActedStory> story = m_session.story();
    m_session.showStoryAt(story ? std::optional(story->startOf(std::max(0, shown))) : std::nullopt);
}

void StoryBar::refresh() {
    setEnabled(m_session.isReady());
    if (parentWidget() != nullptr) {
        setHidden(m_session.showsMap());
    }
    m_play->setEnabled(m_session.story().has_value());
    const std::optional<int> shown = beat();
    m_beatRow->setVisible(shown.has_value());
    if (shown) {
        m_showBeat(*shown);
    }
}

} // namespace skinsmith
