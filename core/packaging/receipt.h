#pragma once

#include "core/packaging/build_plan.h"

namespace skinsmith {

/// What a build read and wrote, as SHA-256 by path from the package's root.
struct Receipt {
    QMap<QString, QString> sources;
    QMap<QString, QString> outputs;
};

/// It holds no time and no machine's name, so that two builds give the same bytes.
QByteArray receiptOf(const BuildPlan& plan, const FileSet& outputs);

Result<Receipt> readReceipt(const QString& root);

} // namespace skinsmith
