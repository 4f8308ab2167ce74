#pragma once

#include <QByteArray>
#include <QList>

namespace skinsmith::test {

struct ZipItem {
    QByteArray name;
    QByteArray bytes;
    /// In place of the true size.
    std::optional<quint32> declaredSize;
    /// For Info-ZIP's Unicode Path field.
    QString unicodeName;
};

/// Deflated, and with whatever names it is given, which no archiver would allow.
QByteArray zipOf(const QList<ZipItem>& items);

/// Every file beneath the folder, under `prefix`.
QList<ZipItem> zipItemsOf(const QString& folder, const QByteArray& prefix = {});

} // namespace skinsmith::test
