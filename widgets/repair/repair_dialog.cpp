#include "widgets/repair/repair_dialog.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/repair/before_after_view.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QVBoxLayout>

namespace skinsmith {

RepairDialog::RepairDialog(const QString& title, const QString& verb, BakedProject before, QWidget* parent)
    : FormDialog(title, {}, verb, parent),
      m_before(std::move(before)),
      m_view(new BeforeAfterView),
      m_clips(makeNarrowComboBox(tr("Clip to show"))),
      m_step(new QSpinBox),
      m_account(new QPlainTextEdit) {
    m_clips->setMinimumContentsLength(16);
    m_step->setAccessibleName(tr("Frame to show"));
    m_step->setRange(-1, 255);
    m_step->setSpecialValueText(tr("Playing"));
    m_step->setPrefix(tr("Frame "));
    m_step->setValue(-1);
    connect(m_clips, &QComboBox::activated, this, [this](int index) {
        m_clip = m_clips->itemData(index).toString();
        showChoice();
    });
    connect(m_step, &QSpinBox::valueChanged, this, &RepairDialog::showChoice);

    auto* grounds = new QComboBox;
    grounds->setAccessibleName(tr("Background"));
    for (const auto& [name, colour] :
         {std::pair(tr("On dark"), 0x16151a), std::pair(tr("On light"), 0xfafafa),
          std::pair(tr("On blue"), 0x1668f2)}) {
        grounds->addItem(name, QColor(colour));
    }
    connect(grounds, &QComboBox::activated, this,
            [=, this] { m_view->setGround(grounds->currentData().value<QColor>()); });

    m_account->setAccessibleName(tr("What it does"));
    m_account->setReadOnly(true);
    m_account->setTabChangesFocus(true);
    auto* preview = new QWidget;
    QVBoxLayout* column = makeColumn(preview);
    column->setSpacing(8);
    column->addWidget(m_view, 1);
    column->addLayout(makeRow({m_clips, m_step, grounds, nullptr}, 8));
    // Screens are wide and short, so the account is at the side, where all of it fits.
    m_account->setFixedWidth(320);
    auto* body = new QWidget;
    QHBoxLayout* row = makeRow({preview, m_account}, 12);
    row->setStretchFactor(preview, 1);
    body->setLayout(row);
    addBody(body, 1);
    // Otherwise Cancel would get it, and so Enter, while the accept button waits for the preview.
    m_clips->setFocus();
    resize(QSize(1160, 720).boundedTo(screen()->availableSize() - QSize(20, 50)));
}

void RepairDialog::preview(const std::function<Result<Repair>()>& make) {
    m_next = make;
    m_repair.reset();
    acceptButton()->setEnabled(false);
    m_account->setPlainText(tr("Working…"));
    if (!m_isWorking) {
        startNext();
    }
}

void RepairDialog::showClip(const QString& name, std::optional<int> step) {
    m_clip = name;
    m_step->setValue(step.value_or(m_isStill ? 0 : -1));
    showChoice();
}

void RepairDialog::holdStill() {
    m_isStill = true;
    m_step->setValue(std::max(0, m_step->value()));
}

void RepairDialog::addView(QWidget* view) {
    auto* column = qobject_cast<QVBoxLayout*>(m_view->parentWidget()->layout());
    column->insertWidget(column->indexOf(m_view), view);
}

void RepairDialog::startNext() {
    m_isWorking = true;
    runOn(&m_worker, this, std::exchange(m_next, {}), [this](const Result<Repair>& repair) {
        m_isWorking = false;
        if (m_next) {
            startNext();
        } else {
            take(repair);
        }
    });
}

void RepairDialog::take(const Result<Repair>& repair) {
    const Inspection& after = repair ? repair->after : m_before;
    m_view->setVersions(m_before, repair ? after : Inspection());
    m_clips->clear();
    for (const Clip& clip : after.skin.clips) {
        m_clips->addItem(printable(clip.name()), clip.name());
    }
    if (!after.skin.findClip(m_clip) && after.skin.hasFrames()) {
        m_clip = after.skin.clips.first().name();
    }
    m_repair = repair ? std::optional(*repair) : std::nullopt;
    showChoice();

    const QString tally = m_before.skin.hasFrames()
                              ? formatText(tr("Before: %1. After: %2."), problemTally(m_before.findings),
                                           problemTally(after.findings))
                              : formatText(tr("It will have %1."), problemTally(after.findings));
    QStringList lines =
        repair ? QStringList{tally} + repair->undone + repair->done : QStringList{repair.error().message};
    if (repair && m_before.skin.hasFrames() && !repair->after.losses.isEmpty()) {
        lines.insert(1, formatText(tr("Only a project will keep this: %1."),
                                   repair->after.losses.first().explanation));
    }
    std::ranges::transform(lines, lines.begin(), printable);
    m_account->setPlainText(lines.join("\n\n"));
    acceptButton()->setEnabled(repair && changesAnything(m_before, *repair));
}

void RepairDialog::showChoice() {
    if (m_repair) {
        m_clips->setCurrentIndex(m_repair->after.skin.findClip(m_clip).value_or(0));
    }
    m_view->setClip(m_clip, m_step->value() < 0 ? std::nullopt : std::optional(m_step->value()));
}

} // namespace skinsmith
