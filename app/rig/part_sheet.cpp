#include "part_sheet.h"

#include <stdexcept>

namespace skinsmith::rig {

PartSheet::PartSheet(const std::filesystem::path& file)
    : m_renderer(std::make_unique<QSvgRenderer>(QString::fromStdU16String(file.u16string()))) {
    if (!m_renderer->isValid()) {
        throw std::runtime_error(file.string() + ": missing, or not valid SVG");
    }
}

QString PartSheet::resolve(const YamlValue& name) const {
    QString part = QString::fromStdString(name.text());
    if (!m_renderer->elementExists(part)) {
        name.fail("unknown part '" + name.text() + "': parts.svg has no such id");
    }
    return part;
}

void PartSheet::paint(QPainter& painter, const QString& part) const {
    // Rendering into the element's own bounds keeps its coordinates and ignores its ancestors' transforms,
    // which leaves those free to lay the file out as a model sheet.
    m_renderer->render(&painter, part, m_renderer->boundsOnElement(part));
}

} // namespace skinsmith::rig
