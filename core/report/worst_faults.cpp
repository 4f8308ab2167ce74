#include "core/report/worst_faults.h"

#include "core/base/text.h"
#include "core/render/labels.h"
#include <QPainter>

namespace skinsmith {

namespace {

/// As many as fit the width of a comment on a pull request.
constexpr int mostExhibits = 4;
constexpr QSize exhibitSize(192, 208);

} // namespace

QList<Exhibit> worstExhibitsOf(const Inspection& inspection) {
    QList<Exhibit> worst;
    for (const FindingGroup& group : groupFindings(inspection.findings)) {
        const Finding& finding = group.findings.first();
        if (finding.weight() < Severity::Warning || worst.size() == mostExhibits) {
            break;
        }
        if (const QList<Exhibit> exhibits = exhibitsOf(finding, inspection.skin); !exhibits.isEmpty()) {
            worst.append({exhibits.first().picture.scaled(exhibitSize, Qt::KeepAspectRatio),
                          QStringList{titleOf(group.rule), exhibits.first().caption,
                                      printable(inspection.skin.identity.name.left(200))}
                              .join('\n')});
        }
    }
    return worst;
}

QImage renderWorstFaults(const QList<Exhibit>& exhibits) {
    constexpr int gap = 8;
    constexpr int lineHeight = 17;
    const QList<Exhibit> shown = exhibits.mid(0, mostExhibits);
    QImage picture(gap + (static_cast<int>(shown.size()) * (exhibitSize.width() + gap)),
                   exhibitSize.height() + (3 * lineHeight) + (2 * gap), QImage::Format_ARGB32);
    picture.fill(QColor(0x24, 0x23, 0x2a));
    QPainter painter(&picture);
    for (int left = gap; const Exhibit& exhibit : shown) {
        painter.drawImage(left, gap, exhibit.picture);
        for (int line = 0; line < 3; ++line) {
            drawLabel(painter,
                      QRectF(left, gap + exhibitSize.height() + (line * lineHeight), exhibitSize.width(),
                             lineHeight),
                      exhibit.caption.section('\n', line, line),
                      line == 0 ? LabelStyle{13, QFont::Bold} : LabelStyle{12, QFont::Normal, Qt::lightGray},
                      Qt::AlignHCenter);
        }
        left += exhibitSize.width() + gap;
    }
    return picture;
}

} // namespace skinsmith
