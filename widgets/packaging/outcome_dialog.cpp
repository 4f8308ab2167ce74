#include "widgets/packaging/outcome_dialog.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace skinsmith {
namespace {

QStringList outcomeLines(const Outcome& outcome) {
    QStringList lines;
    std::ranges::transform(outcome.details, std::back_inserter(lines), printable);
    for (const FindingGroup& group : groupFindings(outcome.findings)) {
        if (!lines.isEmpty()) {
            lines.append(QString());
        }
        lines.append(printable(
            formatText("%1 (%2): %3", titleOf(group.rule), displayName(group.severity), group.extent())));
        // One frame's finding stands for the others, which the findings panel lists.
        const qsizetype shown = group.findings.first().frame ? 1 : group.findings.size();
        for (const Finding& finding : group.findings.first(shown)) {
            lines.append(printable(finding.message()));
        }
    }
    return lines;
}

Severity severityOf(Outcome::Kind kind) {
    if (kind == Outcome::Kind::Done) {
        return Severity::Off;
    }
    return kind == Outcome::Kind::ErrorsFound || kind == Outcome::Kind::InTheWay ? Severity::Warning
                                                                                 : Severity::Error;
}

} // namespace

OutcomeDialog::OutcomeDialog(const QString& title, const Outcome& outcome, QWidget* parent)
    : QDialog(parent), m_outcome(outcome), m_buttons(new QDialogButtonBox) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* mark = makeLabel();
    mark->setPixmap(iconOf(severityOf(outcome.kind)).pixmap(28));
    QLabel* summary = makeLabel(printable(outcome.summary));
    summary->setWordWrap(true);
    summary->setMinimumWidth(600);
    summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* heading = makeRow({mark, summary}, 12);
    heading->setStretchFactor(summary, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 14);
    column->setSpacing(12);
    column->addLayout(heading);
    if (const QStringList lines = outcomeLines(outcome); !lines.isEmpty()) {
        auto* details = new QPlainTextEdit(lines.join('\n'));
        details->setAccessibleName(tr("Details"));
        details->setReadOnly(true);
        column->addWidget(details, 1);
    }
    column->addWidget(m_buttons);
    QPushButton* close = m_buttons->addButton(
        outcome.kind == Outcome::Kind::InTheWay ? tr("Cancel") : tr("Close"), QDialogButtonBox::RejectRole);
    close->setDefault(true);
    close->setFocus();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void OutcomeDialog::offer(const QString& text) {
    m_buttons->addButton(text, QDialogButtonBox::AcceptRole)->setAutoDefault(false);
}

} // namespace skinsmith
