#include "widgets/import/video_dialog.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/import/loop_finder.h"
#include "widgets/common/controls.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace skinsmith {

VideoDialog::VideoDialog(const QString& path, QWidget* parent)
    : FormDialog(tr("Import a Video"),
                 tr("Mark the part that you want, or take the suggested loop. The ticked frames play above, "
                    "and go on to be keyed."),
                 tr("Continue"), parent),
      m_path(path),
      m_startAt(addNumber(tr("Read from"), 0, 0, 36'000, tr(" s"))),
      m_count(new QSpinBox),
      m_strip(new QListWidget),
      m_screen(makeLabel()),
      m_status(makeLabel({}, LabelLook::Quiet)),
      m_controls(new QWidget) {
    m_startAt->setKeyboardTracking(false);
    m_startAt->setMaximumWidth(120);
    m_screen->setAlignment(Qt::AlignCenter);
    m_screen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_status->setAccessibleName(tr("Chosen"));
    m_status->setWordWrap(true);
    m_strip->setAccessibleName(tr("Frames"));
    m_strip->setFlow(QListView::LeftToRight);
    m_strip->setIconSize({72, 72});
    m_strip->setFixedHeight(104);
    m_strip->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_controls->setLayout(makeRangeBar());

    auto* body = new QWidget;
    QVBoxLayout* column = makeColumn(body);
    column->setSpacing(8);
    column->addWidget(m_screen, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_strip, m_controls, m_status}) {
        column->addWidget(widget);
    }
    addBody(body, 1);
    resize(860, 640);

    connect(m_startAt, &QSpinBox::valueChanged, this, &VideoDialog::start);
    connect(m_strip, &QListWidget::itemChanged, this, &VideoDialog::showPicks);
    connect(&m_timer, &QTimer::timeout, this, &VideoDialog::advance);
    start();
}

QLayout* VideoDialog::makeRangeBar() {
    const auto button = [this](const QString& text, const std::function<Range(int)>& rangeFor) {
        auto* made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this,
                [=, this] { setRange(rangeFor(std::max(0, m_strip->currentRow()))); });
        return made;
    };
    m_count->setAccessibleName(tr("Frames to pick"));
    m_count->setRange(1, 64);
    m_count->setValue(6);
    connect(m_count, &QSpinBox::valueChanged, this, [this] { setRange(m_range); });
    return makeRow(
        {button(tr("&Start here"),
                [this](int row) {
                    return Range{row, row < m_range.high ? m_range.high : m_strip->count() - 1};
                }),
         button(tr("&End here"), [this](int row) { return Range{row > m_range.low ? m_range.low : 0, row}; }),
         button(tr("&Whole video"), [this](int /*row*/) { return Range{0, m_strip->count() - 1}; }),
         button(tr("Suggest a &loop"), [this](int /*row*/) { return suggestLoop(m_pictures, m_range); }),
         nullptr, makeLabel(tr("Frames to pick")), m_count},
        8);
}

RawArt VideoDialog::art() const {
    const QList<int> rows = picks();
    RawClip clip{QFileInfo(m_path).completeBaseName(), m_path};
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const int next = rows.value(index + 1, std::max(rows.last(), m_range.high) + 1);
        clip.pictures.append({m_pictures[rows[index]].pixels(), m_timesMs[next] - m_timesMs[rows[index]]});
    }
    return {{clip}, {m_path}};
}

void VideoDialog::start() {
    m_timer.stop();
    m_strip->clear();
    m_controls->setEnabled(false);
    acceptButton()->setEnabled(false);
    m_status->setText(tr("Reading…"));
    constexpr int mostPictures = 300;
    const VideoRequest request{
        m_path, 1000 * m_startAt->value(), mostPictures,
        [latest = m_latestReading, own = ++*m_latestReading] { return *latest != own; }};
    m_pictures.clear();
    m_timesMs = {static_cast<double>(request.startMs)};
    runInBackground(
        this, [request] { return readVideo(request); },
        [this, request](const Result<Video>& video) {
            if (!request.isCancelled()) {
                finishReading(video);
            }
        });
}

void VideoDialog::addPicture(const Animation::Picture& picture) {
    const QSignalBlocker blocker(m_strip);
    m_strip->addItem(QString());
    QListWidgetItem& item = *m_strip->item(m_strip->count() - 1);
    const QPixmap thumbnail =
        QPixmap::fromImage(picture.pixels.scaled(m_strip->iconSize(), Qt::KeepAspectRatio));
    item.setIcon(thumbnail);
    item.setData(Qt::UserRole, thumbnail);
    item.setToolTip(formatText(tr("%1 s"), qRound(m_timesMs.last()) / 1000.0));
    item.setData(Qt::AccessibleTextRole, item.toolTip());
    item.setCheckState(Qt::Unchecked);
    m_pictures.append(Frame(picture.pixels));
    m_timesMs.append(m_timesMs.last() + picture.durationMs);
}

void VideoDialog::finishReading(const Result<Video>& video) {
    if (!video) {
        m_status->setText(printable(video.error().message));
        return;
    }
    m_goesOn = video->goesOn;
    for (const Animation::Picture& picture : video->pictures) {
        addPicture(picture);
    }
    m_controls->setEnabled(true);
    setRange(suggestLoop(m_pictures, {0, m_strip->count() - 1}));
    m_strip->scrollToItem(m_strip->item(m_range.high));
    m_strip->scrollToItem(m_strip->item(m_range.low));
}

void VideoDialog::setRange(Range range) {
    m_range = range;
    const QList<int> picked = spreadOver(range, m_count->value());
    QSignalBlocker blocker(m_strip);
    for (int row = 0; row < m_strip->count(); ++row) {
        m_strip->item(row)->setCheckState(picked.contains(row) ? Qt::Checked : Qt::Unchecked);
        // A style sheet would paint over a background, so the pictures outside the range are dimmed instead.
        const QPixmap plain = m_strip->item(row)->data(Qt::UserRole).value<QPixmap>();
        m_strip->item(row)->setIcon(
            range.excess(row) == 0 ? plain : QIcon(plain).pixmap(plain.size(), QIcon::Disabled));
    }
    blocker.unblock();
    showPicks();
}

QList<int> VideoDialog::picks() const {
    QList<int> rows;
    for (int row = 0; row < m_strip->count(); ++row) {
        if (m_strip->item(row)->checkState() == Qt::Checked) {
            rows.append(row);
        }
    }
    return rows;
}

void VideoDialog::showPicks() {
    const auto count = static_cast<int>(picks().size());
    const auto seconds = [this](int row) { return qRound(m_timesMs.value(row) / 10) / 100.0; };
    const QString picked = formatText(tr("%n frame(s) from %1 s to %2 s.", nullptr, count),
                                      seconds(m_range.low), seconds(m_range.high));
    m_status->setText(
        m_goesOn ? formatText(tr("%1 Only %2 pictures are read at a time."), picked, m_pictures.size())
                 : picked);
    acceptButton()->setEnabled(count > 0 && m_controls->isEnabled());
    advance();
}

void VideoDialog::advance() {
    const QList<Animation::Picture> pictures = art().clips.first().pictures;
    if (!pictures.isEmpty()) {
        m_shownPick = (m_shownPick + 1) % static_cast<int>(pictures.size());
        m_screen->setPixmap(QPixmap::fromImage(pictures[m_shownPick].pixels.scaled(
            m_screen->size(), Qt::KeepAspectRatio, Qt::SmoothTransformation)));
        m_timer.start(std::max(20, qRound(pictures[m_shownPick].durationMs)));
    }
}

} // namespace skinsmith
