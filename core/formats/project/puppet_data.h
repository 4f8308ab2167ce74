#pragma once

#include "core/data/field.h"
#include "core/model/puppet.h"

namespace skinsmith {

/// Puppets and poses as a project's manifest and a joints file hold them. The readers throw as Field does.

constexpr int mostBones = 64;

DataNode pointData(QPointF point);
QPointF pointIn(const Field& field);
/// Empty if the field is missing.
QPolygonF lassoIn(const Field& field);
/// Without its drawing.
DataNode puppetData(const Puppet& puppet);
Puppet puppetIn(const Field& field);
DataNode poseData(const Pose& pose);
Pose poseIn(const Field& field);

} // namespace skinsmith
