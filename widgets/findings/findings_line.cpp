#include "widgets/findings/findings_line.h"

#include "core/base/text.h"
#include "core/render/glyphs.h"
#include "widgets/common/observable.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace skinsmith {

FindingsLine::FindingsLine(const DocumentManager& documents, QWidget* parent) : QToolButton(parent) {
    setAccessibleName(tr("Summary of the findings"));
    setToolTip(tr("Show or hide the findings"));
    // It paints its own text, since a button's would lay the window out again after each stroke.
    setFixedSize(330, 20);
    follow(documents, &DocumentManager::settled, this, [this, &documents] {
        Findings problems = documents.findings();
        const qsizetype blanks =
            problems.removeIf([](const Finding& finding) { return finding.isStillToDraw; });
        const QList<FindingGroup> groups = groupFindings(problems);
        m_severity = worstOf(problems);
        m_line = groups.isEmpty()
                     ? problemTally({})
                     : formatText("%1 · %2", problemTally(problems), titleOf(groups.first().rule));
        if (blanks > 0 && passes(problems)) {
            m_severity = Severity::Note;
            m_line = formatText(tr("Draw %1 next (%2 to go)"),
                                printable(nextToDraw(documents.findings())->place), blanks);
        }
        if (!documents.isOpen()) {
            m_line.clear();
        }
        setAccessibleDescription(m_line);
        update();
    });
}

void FindingsLine::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    if (!m_line.isEmpty()) {
        QPainter painter(this);
        drawSeverityMark(painter, QRect(4, 0, 16, height()), m_severity, themeColours().dark);
        drawElided(painter, rect().adjusted(26, 0, -4, 0), m_line, font(), themeColours().text);
    }
}

} // namespace skinsmith
