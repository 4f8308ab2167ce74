#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace skinsmith {

/// A zip of these names and contents, in this order and not compressed. The same entries always give the same
/// bytes. Empty if it cannot be made.
QByteArray zipBytesOf(const QList<std::pair<QString, QByteArray>>& entries);

} // namespace skinsmith
