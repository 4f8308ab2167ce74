#include "widgets/carry/in_between_dialog.h"

#include "core/bake/bake.h"
#include "core/base/background.h"
#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/match/match.h"
#include "widgets/carry/pin_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace skinsmith {

InBetweenDialog::InBetweenDialog(DocumentManager& documents, Purpose purpose, QWidget* parent)
    : FormDialog(purpose == Purpose::Rebuild ? tr("Rebuild from Its Neighbours") : tr("Retime"),
                 tr("If a part goes the wrong way, click it on the left, and drag its pin on the right to "
                    "the same part."),
                 purpose == Purpose::Rebuild ? tr("Rebuild") : tr("Retime"), parent),
      m_documents(documents),
      m_before(documents.baked()),
      m_step(documents.player().frame()),
      m_purpose(purpose),
      m_first(new PinView(tr("Earlier frame"))),
      m_middle(new PinView(tr("Result"))),
      m_second(new PinView(tr("Later frame"))),
      m_remark(makeLabel()) {
    if (purpose == Purpose::Retime) {
        addRetimingOptions();
    }
    auto* views = new QWidget;
    views->setLayout(makeRow({m_first, m_middle, m_second}, 6));
    m_middle->setFocusPolicy(Qt::NoFocus);
    m_remark->setWordWrap(true);
    addBody(views, 1);
    addBody(m_remark, 0);
    takePinsOf(*m_first, &Pin::from);
    takePinsOf(*m_second, &Pin::to);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &InBetweenDialog::showNextPicture);
    setAttempt([this]() -> Status {
        if (!m_result || m_documents.project() != m_before.project) {
            return Error{tr("The skin has changed meanwhile. Cancel, and look again.")};
        }
        return *m_result ? m_documents.current().change(windowTitle(), (*m_result)->project)
                         : m_result->error();
    });
    if (parent != nullptr) {
        resize(QSize(1260, 680).boundedTo(parent->window()->size() * 0.95));
    }
    showPair();
    makeResult();
}

void InBetweenDialog::addRetimingOptions() {
    const Clip& clip = m_before.skin.clips[m_step.clip];
    m_count =
        addNumber(tr("Frames"), std::min(2 * clip.stepCount(), mostRetimedFrames), 2, mostRetimedFrames);
    m_pair = addChoice(tr("Pins"), {});
    for (int step = 0; step < clip.stepCount() - (clip.playback == Playback::Loop ? 0 : 1); ++step) {
        m_pair->addItem(formatText(tr("From frame %1 to frame %2"), step, (step + 1) % clip.stepCount()));
    }
    // Enter announces the same number again, and must find the button ready.
    connect(m_count, &QSpinBox::valueChanged, this, [this, made = m_count->value()](int count) mutable {
        if (std::exchange(made, count) != count) {
            makeResult();
        }
    });
    connect(m_pair, &QComboBox::currentIndexChanged, this, &InBetweenDialog::showPair);
}

void InBetweenDialog::takePinsOf(PinView& view, QPointF Pin::* end) {
    connect(&view, &PinView::pressed, this, [=, this, &view](QPointF point) {
        const auto [first, second] = shownPair();
        const Frame& from = m_before.skin.frameAt({m_step.clip, first});
        const Frame& to = m_before.skin.frameAt({m_step.clip, second});
        QList<Pin>& pins = m_pins[first];
        Pin pin{point, point};
        if (from.size() == to.size() && std::min(from.metrics().solid.count, to.metrics().solid.count) > 0) {
            const Match match = matchFrames(from, to, pins, Mirroring::Never);
            pin = {match.backward.map(point), match.forward.map(point)};
        }
        pins.append(pin);
        showPair();
        view.hold(static_cast<int>(pins.size()) - 1);
    });
    connect(&view, &PinView::pinDropped, this, [=, this](int pin, QPointF point) {
        m_pins[shownPair().first][pin].*end = point;
        noteWork();
        makeResult();
    });
    connect(&view, &PinView::removalAsked, this, [this](int pin) {
        m_pins[shownPair().first].removeAt(pin);
        showPair();
        makeResult();
    });
}

std::pair<int, int> InBetweenDialog::shownPair() const {
    if (m_purpose == Purpose::Rebuild) {
        return neighboursOf(m_before.skin, m_step).value_or(std::pair(0, 0));
    }
    const int first = std::max(0, m_pair->currentIndex());
    return {first, (first + 1) % m_before.skin.clips[m_step.clip].stepCount()};
}

void InBetweenDialog::showPair() {
    const auto [first, second] = shownPair();
    for (const auto& [view, step, end] :
         {std::tuple(m_first, first, &Pin::from), std::tuple(m_second, second, &Pin::to)}) {
        view->setFrame(m_before.skin.frameAt({m_step.clip, step}),
                       printable(m_before.skin.placeOf({m_step.clip, step})));
        QList<QPointF> points;
        std::ranges::transform(m_pins.value(first), std::back_inserter(points), end);
        view->setPins(points);
    }
}

void InBetweenDialog::makeResult() {
    m_result.reset();
    acceptButton()->setEnabled(false);
    runInBackground(
        this,
        [before = m_before, step = m_step, pins = m_pins, first = shownPair().first,
         count = m_count != nullptr ? std::optional(m_count->value()) : std::nullopt]() -> Result<Retimed> {
            if (count) {
                return retime(before, step.clip, *count, pins);
            }
            const Result<Project> rebuilt = rebuildFrame(before, step, pins.value(first));
            return rebuilt ? Result<Retimed>(Retimed{*rebuilt}) : rebuilt.error();
        },
        [this, request = ++m_latestRequest](const Result<Retimed>& result) {
            if (request == m_latestRequest) {
                showResult(result);
            }
        });
}

void InBetweenDialog::showResult(const Result<Retimed>& result) {
    m_result = result;
    m_timer.stop();
    acceptButton()->setEnabled(result.has_value());
    if (!result) {
        m_middle->setFrame(Frame(blankImage(m_before.skin.frameSize)), tr("Result"));
        m_remark->setText(result.error().message);
        return;
    }
    const Project& project = result->project;
    const QList<Step>& steps = project.clips[m_step.clip].steps;
    m_pictures = mapAcrossCores(
        m_purpose == Purpose::Rebuild ? steps.mid(m_step.index, 1) : steps, [&](const Step& step) {
            return std::pair(Frame(bakeFrame(project, project.frames[step.frame])), step.durationMs);
        });
    m_shownPicture = m_documents.player().reducedMotion() && m_pictures.size() > 1 ? 0 : -1;
    showNextPicture();
    m_remark->clear();
    if (!result->tooDifferent.isEmpty()) {
        const Clip& clip = m_before.skin.clips[m_step.clip];
        const int step = result->tooDifferent.first();
        m_remark->setText(tooDifferentText(clip, step, (step + 1) % clip.stepCount()) + ' ' +
                          tr("One of them is held, unless you pin them."));
        if (m_pins.value(shownPair().first).isEmpty()) {
            m_pair->setCurrentIndex(step);
        }
    }
}

void InBetweenDialog::showNextPicture() {
    m_shownPicture = (m_shownPicture + 1) % m_pictures.size();
    m_middle->setFrame(m_pictures[m_shownPicture].first, tr("Result"));
    if (m_pictures.size() > 1 && !m_documents.player().reducedMotion()) {
        m_timer.start(qRound(m_pictures[m_shownPicture].second));
    }
}

} // namespace skinsmith
