#include "app/rig/part_sheet.h"

namespace skinsmith::rig {

Result<PartSheet> PartSheet::load(const QString& file) {
    PartSheet sheet(file);
    if (!sheet.m_renderer->isValid()) {
        return errorIn(file, Tr::tr("The file is missing, or is not valid SVG."));
    }
    return sheet;
}

QString PartSheet::resolve(const Field& name) const {
    QString part = name.text();
    if (!m_renderer->elementExists(part)) {
        name.refuse(formatText(Tr::tr("names the part “%1”, but parts.svg has no such id"), part));
    }
    return part;
}

void PartSheet::paint(QPainter& painter, const QString& part) const {
    // Rendering into the element's own bounds keeps its coordinates and ignores its ancestors' transforms,
    // which leaves those free to lay the file out as a model sheet.
    m_renderer->render(&painter, part, m_renderer->boundsOnElement(part));
}

} // namespace skinsmith::rig
