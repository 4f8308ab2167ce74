#include "core/formats/package/package_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/loose_identity.h"
#include "core/formats/package/package_format.h"
#include "core/formats/package/package_manifest.h"
#include "core/formats/package/strip_names.h"

#include <QDir>

namespace skinsmith {
namespace {

/// Also true of one that has only lost its `schema` key, which is a mistake and not a dialect.
bool isOwnDialect(const DataNode& root) {
    if (const DataNode* schema = root.member("schema")) {
        return schema->text.startsWith("skinsmith.");
    }
    const DataNode* actions = root.member("actions");
    const DataNode first = actions != nullptr ? actions->children.value(0).children.value(0) : DataNode();
    return first.member("strip") != nullptr && first.member("durationsMs") != nullptr;
}

void decodeStrips(Skin& skin, Package& package, ManifestChecker& check, const SkinFiles& held) {
    const QString folder = QFileInfo(skin.entryPath).path();
    qint64 pixels = 0;
    for (Strip& strip : package.strips) {
        if (const std::optional<QString> why = whyPathEscapes(folder, strip.file)) {
            check.report(
                rule::manifestPath, strip.line,
                formatText(Tr::tr("The strip’s path “%1” %2, so it was not opened. Put the strip in the "
                                  "package and name it from there."),
                           strip.file, *why));
            continue;
        }
        if (pixels > limits::imagePixels) {
            check.report(
                rule::fileLimit, strip.line,
                formatText(Tr::tr("Together the strips have over %1 megapixels, which is the limit."),
                           limits::imagePixels / 1'000'000));
            return;
        }
        strip.file = QDir::cleanPath(strip.file);
        if (held.images.contains(strip.file)) {
            strip.image = held.images[strip.file];
            continue;
        }
        const ReadResult<QByteArray> bytes = readFile(folder + '/' + strip.file, limits::fileBytes);
        const ReadResult<DecodedImage> image = bytes ? decodeImage(*bytes) : bytes.error();
        if (image) {
            strip.bytes = *bytes;
            strip.image = *image;
            pixels += std::max<qint64>(image->header.width * image->header.height, bytes->size() / 4);
        } else {
            skin.faults.append(faultOf(image.error(), strip.file));
        }
    }
}

} // namespace

Skin readPackage(const QString& manifestPath, const SkinFiles& held) {
    const QFileInfo info(manifestPath);
    Skin skin{.format = &packageFormat(), .entryPath = info.absoluteFilePath()};
    Package package{.dialect = Package::Dialect::NoManifest, .file = info.fileName()};
    ManifestChecker check(package.file, skin.faults, held);

    if (held.texts.contains(package.file) || isPresent(manifestPath)) {
        const JsonDocument document = check.read(manifestPath, package.source);
        package.dialect = document.complete && isOwnDialect(document.root) ? Package::Dialect::Own
                                                                           : Package::Dialect::Other;
        if (package.dialect == Package::Dialect::Own) {
            readOwnManifest(document.root, skin, package, check);
        } else {
            skin.identity = guessIdentity(document.root);
        }
    }
    if (skin.identity.id.isEmpty()) {
        skin.identity.id = nameOnDisk(manifestPath);
    }
    if (skin.identity.name.isEmpty()) {
        skin.identity.name = skin.identity.id;
    }

    if (package.dialect != Package::Dialect::Own) {
        const NamedStrips named = matchStripNames(info.path(), package.dialect == Package::Dialect::Other);
        package.strips = named.strips;
        package.unmatchedFiles = named.unmatched;
        if (named.strips.isEmpty() && !std::ranges::any_of(skin.faults, isMandatory, &Fault::rule)) {
            check.report(
                rule::fileUnreadable, 0,
                formatText(
                    Tr::tr("Its “schema” is not “%1”, and no image beside it is named after an action, "
                           "as idle.png would be."),
                    QString(Package::schema)));
        }
    }
    decodeStrips(skin, package, check, held);
    skin.formatData = std::optional(std::move(package));
    return skin;
}

} // namespace skinsmith
