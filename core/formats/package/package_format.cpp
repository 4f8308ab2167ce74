#include "core/formats/package/package_format.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/files/file_names.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/other_files.h"
#include "core/formats/package/package_draft.h"
#include "core/formats/package/package_packer.h"
#include "core/formats/package/package_reader.h"
#include "core/formats/package/strip_cutter.h"
#include "core/formats/skin_finder.h"
#include "core/image/pixels.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

class PackageFormat final : public SkinFormat {
public:
    PackageFormat()
        : SkinFormat({"package",
                      QT_TRANSLATE_NOOP("Format", "SmolForge package"),
                      Capability::Identity | Capability::Actions | Capability::Conversion | Capability::Build,
                      BuiltInContract::SmolForge,
                      {"source/skin.json", "skin.json"}}) {}

    bool claims(const QString& path) const override {
        const QFileInfo file(path);
        return file.suffix().compare("json", Qt::CaseInsensitive) == 0 &&
               file.fileName().startsWith("skin.", Qt::CaseInsensitive);
    }

    Skin read(const QString& entryPath, const SkinFiles& held, const SpriteHints& /*hints*/) const override {
        return readPackage(entryPath, held);
    }

    Skin cut(Skin skin, const Contract& contract) const override {
        return cutStrips(std::move(skin), contract.atlas);
    }

    FormatLabel labelOf(const Skin& skin) const override {
        return {id(), isOwnDialect(skin) ? Tr::tr("Package") : Tr::tr("Strips, read by their names")};
    }

    SkinFiles files(const Skin& skin) const override {
        const Package& package = *packageOf(skin);
        SkinFiles files{.texts = {{package.file, package.source}}};
        for (const Strip& strip : package.strips) {
            if (strip.image) {
                files.images.insert(strip.file, *strip.image);
            }
        }
        return files;
    }

    ClipRules clipRules(const Inspection& inspection) const override {
        ClipRules rules{.shortestStepMs = 1};
        for (const Profile& profile : inspection.contract.profiles) {
            rules.usualNames += profile.actions;
        }
        return rules;
    }

    Result<SkinFiles> store(const Inspection& origin, const Skin& art) const override {
        return isOwnDialect(origin.skin) ? packStrips(origin, art) : SkinFormat::store(origin, art);
    }

    Result<CopyLayout> layOutCopy(const Skin& skin, const QString& /*folder*/) const override {
        const std::optional<QString> root = packageRootOf(skin.entryPath);
        CopyLayout layout{root ? "source/" : "", isOwnDialect(skin) ? "source/" : "", otherFilesOf(skin)};
        if (root) {
            // What was built from the original would be stale in a mended copy.
            layout.outerFiles = otherFilesIn(*root, [](const QString& name) {
                return name == "source" || std::ranges::count(artifactFolders, name) > 0;
            });
        }
        return layout;
    }

    FileSet create(Start start, const SkinIdentity& identity, const QString& /*output*/) const override {
        FileSet files = draftPackage(templateAtlas(start), identity).files;
        files.remove(exportReportFile);
        return files;
    }

    Skin blank(const QString& output, const SkinIdentity& identity, const Contract& contract) const override {
        DataNode manifest = dataMap({{"schema", dataOf(QString(Package::schema))},
                                     {"id", dataOf(identity.id)},
                                     {"name", dataOf(identity.name)}});
        const ClipSpec& resting = contract.atlas.clips.first();
        const QString strip = formatText("strips/%1.v01.png", safeFileName(resting.action));
        manifest.set("version", dataOf(QString(firstPackageVersion)));
        manifest.set(
            "profiles",
            dataOf(contract.profiles.isEmpty() ? QStringList() : QStringList{contract.profiles.first().id}));
        manifest.set("frame", frameBlockOf(contract));
        manifest.set("actions",
                     dataMap({{resting.action, dataList({dataMap({{"variant", dataOf(QString("v01"))},
                                                                  {"strip", dataOf(strip)},
                                                                  {"durationsMs", dataOf(QList{100})}})})}}));
        SkinFiles held{.texts = {{"skin.json", toJson(manifest)}}};
        held.setImage(strip, blankImage(contract.atlas.cell));
        return readPackage(entryIn(output), held);
    }

    Draft convert(const Inspection& source, const SkinIdentity& identity,
                  const QString& /*output*/) const override {
        return draftPackage(source, identity);
    }

private:
    static bool isOwnDialect(const Skin& skin) { return packageOf(skin)->dialect == Package::Dialect::Own; }
};

} // namespace

const SkinFormat& packageFormat() {
    static const PackageFormat format;
    return format;
}

} // namespace skinsmith
