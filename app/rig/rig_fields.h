#pragma once

#include "core/data/field.h"
#include "core/data/yaml_parser.h"

#include <QColor>
#include <QDir>
#include <QPointF>

/// What the rig's files need beyond Field. Each reader throws FieldError.
namespace skinsmith::rig {

/// For a list or a set of keys, which Field would take as empty when absent.
Field required(const Field& field);

/// Fractional and of either sign: a length, an angle, a factor.
double readAmount(const Field& field);
QPointF readVector(const Field& field);
QColor readColour(const Field& field);

/// Runs `read` on one of the YAML files in a rig's folder, once its version is known to be readable.
template <typename Reader>
auto readRigFile(const QString& folder, const QString& name, const Reader& read) {
    const QString file = QDir(folder).filePath(name);
    return readFields(file, readYamlFile(file), [&](const Field& root) {
        root.requireVersion(1);
        return read(root);
    });
}

} // namespace skinsmith::rig
