#pragma once

#include "core/data/field.h"

#include <QString>
#include <QSvgRenderer>

#include <memory>

class QPainter;

namespace skinsmith::rig {

/// The named groups of parts.svg. Each is drawn around its own origin, which lands on a bone's pivot.
class PartSheet {
public:
    static Result<PartSheet> load(const QString& file);

    /// The id of the part that `name` refers to; throws FieldError when the sheet lacks it.
    QString resolve(const Field& name) const;
    void paint(QPainter& painter, const QString& part) const;

private:
    explicit PartSheet(const QString& file) : m_renderer(std::make_unique<QSvgRenderer>(file)) {}

    std::unique_ptr<QSvgRenderer> m_renderer;
};

} // namespace skinsmith::rig
