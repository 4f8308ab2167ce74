#include "tests/support/fixtures.h"

#include "core/files/files.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/rules/named_rules.h"

namespace skinsmith::test {
namespace {

template <typename Value, typename Failure>
Value valueOf(const Result<Value, Failure>& result, const QString& what) {
    if (!result) {
        qFatal("The fixture failed on %s", qUtf8Printable(what));
    }
    return *result;
}

} // namespace

const Contract& smolForge() {
    return builtInContract(BuiltInContract::SmolForge);
}

const Contract& codexPet() {
    return builtInContract(BuiltInContract::CodexPet);
}

TestAtlas::TestAtlas(int version) : m_image(1536, version == 1 ? 1872 : 2288, QImage::Format_ARGB32) {
    m_image.fill(0);
    for (int row = 0; row < m_image.height() / 208; ++row) {
        poseRow(row, body);
    }
    pose(Jumping, 2, body.translated(0, -10));
}

int TestAtlas::frameCountOf(int row) {
    return QList<int>{6, 8, 8, 4, 5, 8, 6, 6, 6, 8, 8}.at(row);
}

TestAtlas& TestAtlas::paint(int row, int column, const QRect& area, QRgb colour) {
    const QRect target = area.translated(cornerOf(row, column));
    for (int y = target.top(); y <= target.bottom(); ++y) {
        std::ranges::fill(writableRowOf(m_image, y).subspan(target.x(), target.width()), colour);
    }
    return *this;
}

TestAtlas& TestAtlas::pose(int row, int column, const QRect& block) {
    const QRect stripe(block.x(), block.y() + (block.height() * (row + 1) / 13), block.width(),
                       block.height() / 13);
    return paint(row, column, {0, 0, 192, 208}, 0)
        .paint(row, column, block, qRgb(60 + row, 100 + QList{0, 2, 4, 6, 7, 5, 3, 1}[column], 90))
        .paint(row, column, stripe, qRgb(240, 200, 120));
}

TestAtlas& TestAtlas::poseRow(int row, const QRect& block) {
    for (int column = 0; column < frameCountOf(row); ++column) {
        pose(row, column, block);
    }
    return *this;
}

BakedProject TestAtlas::inspected(const Contract& contract) const {
    return inspectImage(m_image, contract);
}

BakedProject inspectImage(const QImage& image, const Contract& contract) {
    return bakedProjectOf(inspect(Skin{.identity = {"blocks", "Blocks"},
                                       .entryPath = "/nowhere/blocks.png",
                                       .sheet = Sheet{{{}, straight(image)}, "blocks.png"}},
                                  contract));
}

QString Scratch::path(const QString& name) const {
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    valueOf(writeFile(path(name), bytes), name);
    return path(name);
}

QString Scratch::write(const QString& name, const QImage& image) const {
    valueOf(writeImage(path(name), image), name);
    return path(name);
}

QString Scratch::writePet(const QString& folder, const QByteArray& manifest, int version) const {
    static QMap<int, QByteArray> sheets;
    if (!sheets.contains(version)) {
        sheets.insert(version, encodeWebp(TestAtlas(version).image()));
    }
    write(folder + "/spritesheet.webp", sheets[version]);
    write(folder + "/pet.json", manifest);
    return path(folder);
}

QString Scratch::writePackage(const QString& folder, const QByteArray& from, const QByteArray& to) const {
    static const TestAtlas atlas;
    static QMap<int, QByteArray> strips;
    QStringList actions;
    for (int row = Idle; row <= Review; ++row) {
        const ClipSpec& clip = smolForge().atlas.clips[row];
        QStringList durations;
        std::ranges::transform(clip.durationsMs, std::back_inserter(durations),
                               [](double ms) { return QString::number(ms); });
        actions.append(QString("'%1': [{'variant': 'v01', 'strip': 'strips/%1.png', 'durationsMs': [%2]}]")
                           .arg(clip.action, durations.join(", ")));
        if (!strips.contains(row)) {
            strips.insert(row, encodePng(atlas.strip(row)));
        }
        write(folder + "/source/strips/" + clip.action + ".png", strips[row]);
    }
    QByteArray manifest =
        "{'schema': 'skinsmith.skin/1', 'id': 'blocks', 'name': 'Blocks', 'version': '1.0.0',\n"
        "'license': 'CC0-1.0', 'provenance': {'rightsConfirmed': true}, 'profiles': ['product'],\n"
        "'frame': {'width': 192, 'height': 208, 'anchor': [96, 192]},\n'actions': {\n" +
        actions.join(",\n").toUtf8() + "}}";
    if (!from.isEmpty() && !manifest.contains(from)) {
        qFatal("The manifest has no %s", from.constData());
    }
    write(folder + "/source/skin.json", json(from.isEmpty() ? manifest : manifest.replace(from, to)));
    return path(folder);
}

QByteArray json(QByteArray singleQuoted) {
    return singleQuoted.replace('\'', '"');
}

BakedProject inspectPath(const QString& path, const std::optional<Contract>& contract) {
    return openProject(valueOf(findOneSkin(path), path), contract);
}

QByteArray asepriteFile(const QList<QRgb>& frames, const QByteArray& tag, int blendMode, int direction) {
    const auto words = [](std::initializer_list<qsizetype> values) {
        QByteArray bytes;
        for (const qsizetype value : values) {
            bytes.append(static_cast<char>(value & 255)).append(static_cast<char>(value >> 8));
        }
        return bytes;
    };
    const auto sized = [&](const QByteArray& body) { return words({body.size() + 4, 0}) + body; };
    QByteArray file = words({0, 0, 0xa5e0, frames.size(), 4, 4, 32, 1, 0, 100}).leftJustified(128, '\0');
    for (qsizetype index = 0; const QRgb colour : frames) {
        const QByteArray layer = sized(words({0x2004, 1, 0, 0, 0, 0, blendMode, 255, 0, 3}) + "ink");
        const QByteArray tags = sized(words({0x2018, 1, 0, 0, 0, 0, 0, frames.size() - 1}) +
                                      QByteArray(1, static_cast<char>(direction)) + QByteArray(12, 0) +
                                      words({tag.size()}) + tag);
        const QByteArray pixel =
            words({qRed(colour) | (qGreen(colour) << 8), qBlue(colour) | (qAlpha(colour) << 8)});
        const QByteArray cel = sized(words({0x2005, 0, 1, 1, 255, 0, 0, 0, 0, 2, 3}) + pixel.repeated(6));
        file += sized(words({0xf1fa, 0, 100 * (index + 1), 0, 0, 0}) +
                      (index == 0 ? layer + tags : QByteArray()) + cel);
        ++index;
    }
    return file;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

FileSet treeOf(const QString& folder) {
    FileSet files;
    for (const QString& file : filesUnder(folder)) {
        files.insert(file, bytesOf(folder + '/' + file));
    }
    return files;
}

QImage pixelsOf(const QString& path) {
    const ReadResult<DecodedImage> image = readImageFile(path);
    return image ? image->pixels : QImage();
}

QImage straight(const QImage& image) {
    return image.convertToFormat(QImage::Format_ARGB32);
}

QStringList linesOf(const Findings& findings) {
    QStringList lines;
    for (const Finding& finding : findings) {
        const QStringList words{idOf(finding.rule), nameOf(finding.severity, severityNames), finding.clipId,
                                finding.frame ? QString::number(*finding.frame) : QString()};
        lines.append(words.join(' ').trimmed());
    }
    return lines;
}

QStringList linesOf(const Inspection& inspection) {
    return linesOf(inspection.findings);
}

QStringList exactLinesOf(const Inspection& inspection) {
    Findings exact = inspection.findings;
    exact.removeIf([](const Finding& finding) { return finding.rule >= rule::motionMirrored; });
    return linesOf(exact);
}

QString sourcePath(const QString& relative) {
    return SKINSMITH_SOURCE_DIR "/" + relative;
}

QString samplePath() {
    return sourcePath("resources/samples/thunder-smith");
}

QString flawedSamplePath() {
    return sourcePath("resources/samples/thunder-smith-flawed");
}

} // namespace skinsmith::test
