#pragma once

#include "tests/support/fixtures.h"

namespace skinsmith::test {

/// A shaded disc standing at the bottom centre of a clear cell.
QImage cutOut(QPoint shift = {}, int side = 64);

/// Seeded noise, which wraps as well as it meets itself anywhere.
QImage noiseTile(quint32 seed = 1, int side = 64);

/// A copy with `area` in one colour.
QImage painted(QImage image, const QRect& area, QRgb colour);

/// A catalog that passes, with `npc.slime` (idle, 2 cells) and `terrain.sand`, until a test spoils it.
class TestCatalog {
public:
    TestCatalog();

    QString path(const QString& name = {}) const { return m_scratch.path("sprites/" + name); }
    QString contentPath() const { return m_scratch.path("content"); }
    const Scratch& scratch() const { return m_scratch; }

    template <typename Contents>
    TestCatalog& write(const QString& name, const Contents& contents) {
        m_scratch.write("sprites/" + name, contents);
        return *this;
    }
    TestCatalog& replace(const QString& name, const QByteArray& from, const QByteArray& to);
    TestCatalog& content(const QString& name, const QByteArray& yaml);
    /// With one cell in each mode.
    TestCatalog& addSheet(const QString& id, const QStringList& modes);

    Findings findings() const;
    /// "rule severity file[:line]" for each finding.
    QStringList lines() const;

private:
    Scratch m_scratch;
};

QString meadowPath();

} // namespace skinsmith::test
