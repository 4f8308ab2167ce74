#pragma once

#include "core/model/outcome.h"
#include "core/packaging/build_plan.h"

namespace skinsmith {

struct Discrepancy {
    enum class Kind { Missing, Stale, Unexpected };

    Kind kind = Kind::Missing;
    /// From the package's root.
    QString path;
    QString reason;
};

constexpr Names<Discrepancy::Kind, 3> discrepancyNames{{{Discrepancy::Kind::Missing, "missing"},
                                                        {Discrepancy::Kind::Stale, "stale"},
                                                        {Discrepancy::Kind::Unexpected, "unexpected"}}};

/// Holds the artifacts against the source and the receipt, in path order. It encodes and writes nothing,
/// so another version of an encoder makes no difference.
QList<Discrepancy> discrepanciesOf(const BuildPlan& plan);

Outcome checkArtifacts(const QString& path, const Contract& contract);

} // namespace skinsmith
