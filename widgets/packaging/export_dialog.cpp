#include "widgets/packaging/export_dialog.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/puppet/clip_previews.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

namespace skinsmith {

namespace {

constexpr auto lastDestinationKey = "export/destination";

} // namespace

class FittedPicture final : public QWidget {
public:
    void setPicture(const QImage& picture) {
        m_picture = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), themeColours().ground);
        if (!m_picture.isNull()) {
            QRect box({}, m_picture.size().scaled(size(), Qt::KeepAspectRatio));
            box.moveCenter(rect().center());
            const bool isEnlarged = box.width() > m_picture.width();
            painter.drawImage(
                box, m_picture.scaled(box.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                      isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation));
        }
    }

private:
    QImage m_picture;
};

ExportDialog::ExportDialog(const QList<ExportGroup>& groups, const Player& player, QWidget* parent)
    : FormDialog(tr("Export"), {}, tr("Export…"), parent),
      m_list(new QListWidget),
      m_summary(makeLabel()),
      m_pictures(new QStackedWidget),
      m_clips(new ClipPreviews(player, tr("Preview"))),
      m_picture(new FittedPicture),
      m_losses(new QPlainTextEdit),
      m_options(new QWidget) {
    m_list->setAccessibleName(tr("Export as"));
    m_list->setFixedWidth(250);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_clips->setFocusPolicy(Qt::NoFocus);
    m_pictures->addWidget(m_clips);
    m_pictures->addWidget(m_picture);
    m_losses->setAccessibleName(tr("What would be lost"));
    m_losses->setReadOnly(true);
    m_losses->setFixedHeight(6 * fontMetrics().lineSpacing());
    m_options->setLayout(makeRow({}, 16));

    auto* side = new QWidget;
    QVBoxLayout* column = makeColumn(side);
    column->setSpacing(6);
    column->addWidget(m_summary);
    column->addWidget(m_pictures, 1);
    column->addWidget(m_options);
    column->addWidget(makeLabel(tr("What would be lost"), LabelLook::Heading));
    column->addWidget(m_losses);
    auto* body = new QWidget;
    body->setLayout(makeRow({m_list, side}, 14));
    addBody(body, 1);
    resize(860, 620);

    connect(m_list, &QListWidget::currentRowChanged, this, &ExportDialog::showChosen);
    connect(m_list, &QListWidget::itemDoubleClicked, acceptButton(), &QPushButton::click);
    fillList(groups);
    showChosen();
    m_list->setFocus();
}

QAction* ExportDialog::chosen() const {
    return m_destinations.value(m_list->currentRow()).command;
}

void ExportDialog::accept() {
    QSettings().setValue(lastDestinationKey, chosen()->objectName());
    FormDialog::accept();
}

void ExportDialog::fillList(const QList<ExportGroup>& groups) {
    const QString last = QSettings().value(lastDestinationKey).toString();
    std::optional<int> start;
    for (const ExportGroup& group : groups) {
        auto* heading = new QListWidgetItem(group.title, m_list);
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(bolder(font()));
        heading->setForeground(themeColours().accent);
        for (const ExportDestination& destination : group.destinations) {
            auto* item = new QListWidgetItem(destination.title, m_list);
            if (!destination.command->isEnabled()) {
                item->setForeground(palette().brush(QPalette::Disabled, QPalette::Text));
            } else if (!start || destination.command->objectName() == last) {
                start = m_list->row(item);
            }
            m_destinations.insert(m_list->row(item), destination);
        }
    }
    m_list->setCurrentRow(start.value_or(-1));
}

void ExportDialog::showChosen() {
    const int row = m_list->currentRow();
    const ExportDestination destination = m_destinations.value(row);
    const bool isOffered = destination.command != nullptr && destination.command->isEnabled();
    acceptButton()->setEnabled(isOffered);
    m_summary->setText(destination.summary);
    qDeleteAll(m_options->findChildren<QCheckBox*>());
    for (QAction* option : destination.options) {
        auto* box = new QCheckBox(option->iconText());
        box->setChecked(option->isChecked());
        connect(box, &QCheckBox::toggled, option, &QAction::setChecked);
        m_options->layout()->addWidget(box);
    }
    if (!isOffered) {
        const QString reason = destination.command != nullptr ? destination.command->statusTip() : QString();
        showPreview(Error{reason.isEmpty() ? tr("What is open cannot be exported as this.") : reason});
        return;
    }
    if (const auto known = m_previews.constFind(row); known != m_previews.cend()) {
        showPreview(*known);
        return;
    }
    showPreview(ExportPreview{.losses = {tr("Working…")}});
    // One at a time, so that running down the list does not queue them all.
    if (!std::exchange(m_isWorking, true)) {
        runInBackground(this, destination.preview, [this, row](const Result<ExportPreview>& preview) {
            m_isWorking = false;
            m_previews.insert(row, preview);
            showChosen();
        });
    }
}

void ExportDialog::showPreview(const Result<ExportPreview>& preview) {
    const ExportPreview shown = preview ? *preview : ExportPreview{.losses = {preview.error().message}};
    QStringList names;
    for (const Clip& clip : shown.skin.clips) {
        names.append(printable(clip.name()));
    }
    m_clips->showClips(shown.skin, names);
    m_picture->setPicture(shown.picture);
    m_pictures->setCurrentIndex(shown.picture.isNull() ? 0 : 1);
    m_losses->setPlainText(shown.losses.isEmpty() ? tr("Nothing.") : shown.losses.join('\n'));
}

} // namespace skinsmith
