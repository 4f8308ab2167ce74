#pragma once

#include <QByteArrayList>
#include <QMap>

namespace skinsmith::test {

struct FuzzTarget {
    /// Sound inputs to start from.
    QByteArrayList (*seeds)();
    /// Hands any bytes to a loader. It is false if what came back breaks a promise.
    bool (*survives)(const QByteArray& bytes);
};

QMap<QString, FuzzTarget> fuzzTargets();

} // namespace skinsmith::test
