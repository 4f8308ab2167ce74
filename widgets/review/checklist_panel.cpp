#include "widgets/review/checklist_panel.h"

#include "core/base/text.h"
#include "core/contracts/checklist.h"
#include "core/review/standing.h"
#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace skinsmith {

ChecklistPanel::ChecklistPanel(ReviewSession& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_heading(makeLabel({}, LabelLook::Heading)),
      m_items(new QListWidget) {
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_heading->setContentsMargins(6, 0, 6, 4);
    m_items->setAccessibleName(tr("Checklist"));
    m_items->setWordWrap(true);
    m_items->setIconSize({16, 16});
    m_items->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_items->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_items, &QListWidget::currentRowChanged, this,
            [&session](int row) { session.item.set(std::max(0, row)); });
    connect(&session.item, &ChangeNotifier::changed, this,
            [this] { m_items->setCurrentRow(m_session.item.value()); });

    auto* reviewer = new QLineEdit;
    reviewer->setAccessibleName(tr("Reviewer"));
    reviewer->setPlaceholderText(tr("Your name"));
    reviewer->setToolTip(tr("Your name is saved with your verdicts and notes. You can leave it empty."));
    reviewer->setMaxLength(80);
    follow(session.options, &ChangeNotifier::changed, reviewer, [=, &session] {
        if (!reviewer->hasFocus()) {
            reviewer->setText(session.options.value().reviewer);
        }
    });
    connect(reviewer, &QLineEdit::textEdited, this, [&session](const QString& name) {
        session.options.edit([&](ReviewOptions& now) { now.reviewer = name.trimmed(); });
    });

    QHBoxLayout* answers = makeRow({makeToolButton(session.yes, Qt::ToolButtonTextBesideIcon),
                                    makeToolButton(session.no, Qt::ToolButtonTextBesideIcon),
                                    makeToolButton(session.notApplicable, Qt::ToolButtonTextOnly)});
    answers->addStretch();
    answers->setContentsMargins(6, 4, 8, 2);
    QHBoxLayout* signature = makeRow({reviewer});
    signature->setContentsMargins(8, 0, 8, 6);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_heading);
    column->addWidget(m_items, 1);
    column->addLayout(answers);
    column->addLayout(signature);

    connect(&session.documents, &DocumentManager::changed, this, &ChecklistPanel::showItems);
    connect(&session.documents.player(), &Player::frameChanged, this, [this, last = 0]() mutable {
        if (const int clip = m_session.documents.player().frame().clip; std::exchange(last, clip) != clip) {
            showItems();
        }
    });
}

void ChecklistPanel::showEvent(QShowEvent* /*event*/) {
    showItems();
}

void ChecklistPanel::showItems() {
    const Skin& skin = m_session.documents.skin();
    const int clip = m_session.documents.player().frame().clip;
    if (!isVisible()) {
        return;
    }
    const QSignalBlocker blocker(m_items);
    m_items->clear();
    if (!skin.contains({clip, 0})) {
        m_heading->clear();
        return;
    }
    const QList<ChecklistItem> items = m_session.checklist();
    m_heading->setText(formatText(items.isEmpty() ? tr("%1 has no checklist") : tr("Checklist for %1"),
                                  printable(skin.clips[clip].name())));
    const ClipVerdict verdict = currentVerdictOn(skin, clip);
    for (const ChecklistItem& item : items) {
        const bool isFailed = verdict.failed.contains(item.id);
        const bool isAnswered = isFailed || verdict.passed.contains(item.id);
        m_items->addItem(printable(wordsOf(item)));
        QListWidgetItem& row = *m_items->item(m_items->count() - 1);
        row.setIcon(isAnswered ? iconOf(isFailed ? Severity::Error : Severity::Off)
                               : iconOf(Glyph::Unreviewed));
        const QString answer = isFailed ? tr("No") : tr("Yes");
        row.setData(Qt::AccessibleDescriptionRole, isAnswered ? answer : tr("Not answered"));
        if (verdict.notApplicable.contains(item.id)) {
            row.setIcon(iconOf(Glyph::Waived));
            row.setData(Qt::AccessibleDescriptionRole, tr("Does not apply"));
        }
    }
    m_items->setCurrentRow(m_session.item.value());
}

} // namespace skinsmith
