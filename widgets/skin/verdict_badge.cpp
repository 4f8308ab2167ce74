#include "widgets/skin/verdict_badge.h"

#include "core/base/text.h"
#include "core/render/glyphs.h"
#include "widgets/common/observable.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace skinsmith {

VerdictBadge::VerdictBadge(const DocumentManager& documents, QWidget* parent)
    : QWidget(parent), m_documents(documents) {

    follow(documents, &DocumentManager::settled, this, [this] {
        setToolTip(m_documents.isOpen() ? problemTally(m_documents.findings()) : QString());
        setAccessibleName(text());
        update();
    });
}

QString VerdictBadge::text() const {
    if (!m_documents.isOpen()) {
        return {};
    }
    if (const Finding* next = nextToDraw(m_documents.findings())) {
        return formatText(tr("Draw %1"), printable(next->clipId));
    }
    const int problems = problemCount(m_documents.findings(), Severity::Error);
    return problems == 0 ? tr("Passes") : tr("Fails: %n problem(s)", nullptr, problems);
}

QSize VerdictBadge::sizeHint() const {
    // As wide as its longest text, so that the menu bar does not shift.
    return {QFontMetrics(bolder(font())).horizontalAdvance(tr("Fails: %n problem(s)", nullptr, 10)) + 40,
            fontMetrics().height() + 8};
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/) {
    if (!m_documents.isOpen()) {
        return;
    }
    const Findings& findings = m_documents.findings();
    const Severity passing = passes(findings, Strictness::WarningsFail) ? Severity::Off : Severity::Warning;
    const Severity failing = nextToDraw(findings) != nullptr ? Severity::Note : Severity::Error;
    const Severity worst = passes(findings) ? passing : failing;
    const ThemeColours& colours = themeColours();
    const QColor ink = colourOf(worst, colours.dark);
    const int inset =
        std::max(5, (width() - QFontMetrics(bolder(font())).horizontalAdvance(text()) - 22) / 2);
    QPainter painter(this);
    drawCard(painter, rect(), withAlpha(ink, 36), {}, height() / 2.0);
    drawSeverityMark(painter, QRect(inset, 0, 16, height()), worst, colours.dark);
    drawElided(painter, rect().adjusted(inset + 22, 0, 0, 0), text(), bolder(font()), colours.text);
}

} // namespace skinsmith
