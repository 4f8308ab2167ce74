#pragma once

#include "core/model/inspection.h"
#include "core/render/contact_sheet_layout.h"

#include <QColor>

class QPainter;

namespace skinsmith {

struct ContactSheetStyle {
    bool dark = false;
    QColor text;
    QColor quietText;
    int nameSize = 0;
    int captionSize = 0;
    bool marksFindings = true;
};

/// The contract's columns for a package or a sheet cut by it; otherwise as many as the longest clip needs, up
/// to those.
int contactSheetColumns(const Inspection& inspection);

/// Paints labels, cells and marks over whatever ground the painter has. Labels are not translated.
void paintContactSheet(QPainter& painter, const Inspection& inspection, const ContactSheetLayout& layout,
                       const ContactSheetStyle& style);

/// The picture that is exported, with every frame at its true size.
QImage renderContactSheet(const Inspection& inspection, bool marksFindings = true);

} // namespace skinsmith
