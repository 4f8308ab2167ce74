#pragma once

#include "yaml_value.h"

#include <QString>
#include <QSvgRenderer>

#include <filesystem>
#include <memory>

class QPainter;

namespace skinsmith::rig {

/// The named groups of parts.svg. Each is drawn around its own origin, which lands on a bone's pivot.
class PartSheet {
public:
    explicit PartSheet(const std::filesystem::path& file);

    /// The id of the part that `name` refers to; fails at that line when the sheet lacks it.
    [[nodiscard]] QString resolve(const YamlValue& name) const;
    void paint(QPainter& painter, const QString& part) const;

private:
    std::unique_ptr<QSvgRenderer> m_renderer;
};

} // namespace skinsmith::rig
