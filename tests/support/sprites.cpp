#include "tests/support/sprites.h"

#include "core/image/pixels.h"
#include "core/rules/catalog_inspection.h"

#include <QRandomGenerator>

namespace skinsmith::test {

QImage cutOut(QPoint shift, int side) {
    QImage image = blankImage({side, side});
    const QPoint centre = QPoint(side / 2, side * 11 / 16) + shift;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (const QPoint away = QPoint(x, y) - centre;
                QPoint::dotProduct(away, away) < side * side / 16) {
                image.setPixel(x, y, qRgb(150 - away.y(), 90, 60));
            }
        }
    }
    return image;
}

QImage noiseTile(quint32 seed, int side) {
    QRandomGenerator random(seed);
    return mapPixels(blankImage({side, side}), [&](QRgb /*pixel*/) {
        const int level = random.bounded(24);
        return qRgb(110 + level, 100 + level, 60 + level);
    });
}

QImage painted(QImage image, const QRect& area, QRgb colour) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::ranges::fill(writableRowOf(image, y).subspan(area.x(), area.width()), colour);
    }
    return image;
}

TestCatalog::TestCatalog() {
    write("manifest.yaml", QByteArray("version: 1\nsheets:\n  - id: npc.slime\n    file: npc.slime.yaml\n"));
    write("npc.slime.yaml",
          QByteArray("id: npc.slime\nkind: npc\ncell_size: 64\nfps: 5.0\nmodes:\n  - id: idle\n    cells:\n"
                     "      - path: cells/npc/slime_idle_0.png\n      - path: cells/npc/slime_idle_1.png\n"));
    write("cells/npc/slime_idle_0.png", cutOut());
    write("cells/npc/slime_idle_1.png", cutOut({0, -1}));
    addSheet("terrain.sand", {"idle"});
}

TestCatalog& TestCatalog::replace(const QString& name, const QByteArray& from, const QByteArray& to) {
    QByteArray text = bytesOf(path(name));
    if (!text.contains(from)) {
        qFatal("%s has no %s", qPrintable(name), from.constData());
    }
    return write(name, text.replace(text.indexOf(from), from.size(), to));
}

TestCatalog& TestCatalog::content(const QString& name, const QByteArray& yaml) {
    m_scratch.write("content/" + name, yaml);
    return *this;
}

TestCatalog& TestCatalog::addSheet(const QString& id, const QStringList& modes) {
    const SpriteSheet sheet{.id = id, .kind = kindByPrefix(id).value_or(SpriteKind::Npc)};
    QString yaml = "id: " + id + "\nkind: " + nameOf(*sheet.kind, spriteKindNames) + "\nmodes:\n";
    for (const QString& mode : modes) {
        yaml += "  - id: " + mode + "\n    cells:\n      - path: " + sheet.cellPathFor(mode, 0) + '\n';
        write(sheet.cellPathFor(mode, 0), sheet.kind == SpriteKind::Terrain ? noiseTile() : cutOut());
    }
    write(id + ".yaml", yaml.toUtf8());
    return write("manifest.yaml", bytesOf(path("manifest.yaml")) +
                                      ("  - id: " + id + "\n    file: " + id + ".yaml\n").toUtf8());
}

Findings TestCatalog::findings() const {
    const SpriteHints hints{QFileInfo::exists(contentPath()) ? contentPath() : QString()};
    return validateCatalog(catalogAt(*findOneSkin(path()), hints), std::nullopt).findings;
}

QStringList TestCatalog::lines() const {
    QStringList lines;
    for (const Finding& finding : findings()) {
        lines.append(idOf(finding.rule) + ' ' + nameOf(finding.severity, severityNames) + ' ' +
                     QFileInfo(finding.file).fileName() +
                     (finding.line > 0 ? ':' + QString::number(finding.line) : QString()));
    }
    return lines;
}

QString meadowPath() {
    return sourcePath("resources/samples/meadow/sprites");
}

} // namespace skinsmith::test
