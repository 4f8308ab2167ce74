#include "core/formats/draft.h"

#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_rules.h"
#include "core/formats/package/package_format.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/sidecar.h"

#include <QDir>

namespace skinsmith {
namespace {

/// A subfolder from which nothing is kept is named once, however much it holds.
QList<Omission> entriesNotIn(const QStringList& kept, const QDir& folder, const QString& prefix) {
    QList<Omission> omissions;
    for (const QFileInfo& entry :
         QDir(folder.filePath(prefix)).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString name = prefix + entry.fileName() + (entry.isDir() ? "/" : "");
        if (entry.isDir() &&
            std::ranges::any_of(kept, [&](const QString& file) { return file.startsWith(name); })) {
            omissions += entriesNotIn(kept, folder, name);
        } else if (!kept.contains(name) && !isSidecar(name)) {
            omissions.append(
                {Omission::Kind::File, name,
                 formatText(entry.isDir() ? Tr::tr("the folder %1") : Tr::tr("the file %1"), name)});
        }
    }
    return omissions;
}

/// As the window calls them. A key that it does not show has only its own name.
QStringList wordsForKeys(const QStringList& keys) {
    const QMap<QString, QString> known{{"id", Tr::tr("the id")},
                                       {"name", Tr::tr("the name")},
                                       {"displayName", Tr::tr("the name")},
                                       {"description", Tr::tr("the description")},
                                       {"version", Tr::tr("the version")},
                                       {"author", Tr::tr("the author")},
                                       {"license", Tr::tr("the licence")},
                                       {"provenance", Tr::tr("the source and the rights")},
                                       {"profiles", Tr::tr("the profiles")},
                                       {"badge", Tr::tr("the badge")},
                                       {"animations", Tr::tr("the timing")}};
    QStringList words;
    for (const QString& key : keys) {
        words.append(known.value(key, formatText("“%1”", key)));
    }
    return words;
}

} // namespace

bool copiesSheet(const Skin& skin, const SkinFormat& target) {
    return (target.has(Capability::NamedSheet) && skin.isHalfBlock() && skin.bakeInfo) ||
           (target.has(Capability::NamedSheet) && skin.sheet && petManifestOf(skin) &&
            petManifestOf(skin)->complete);
}

std::optional<Findings> whyUncroppable(const Inspection& source) {
    const Skin& skin = source.skin;
    if (skin.bakeInfo && skin.frameSize == source.contract.atlas.cell) {
        return std::nullopt;
    }
    const auto isWhole = [](const Strip& strip) { return strip.image.has_value(); };
    const bool canCrop =
        packageOf(skin)
            ? skin.hasFrames() && std::ranges::all_of(packageOf(skin)->strips, isWhole) &&
                  std::ranges::count(skin.clips, Clip::Role::Foreign, &Clip::role) == 0
            : skin.sheet && (skin.sheet->fit == SheetFit::Exact || skin.sheet->fit == SheetFit::Extended);
    if (canCrop) {
        return std::nullopt;
    }
    Findings reasons = source.findings;
    reasons.removeIf(
        [](const Finding& finding) { return finding.severity != Severity::Error || finding.frame; });
    return reasons;
}

Findings exportFindings(const Inspection& source) {
    Findings findings = source.findings;
    findings.removeIf([](const Finding& finding) { return finding.rule == rule::atlasSize; });
    return findings;
}

QList<Omission> filesLeftBehind(const Skin& skin, const QStringList& carried) {
    if (!formatOf(skin).has(Capability::Identity)) {
        return {};
    }
    const QDir folder = QFileInfo(skin.entryPath).dir();
    QStringList kept = carried;
    for (const QString& source : sourceFilesOf(skin)) {
        kept.append(folder.relativeFilePath(source));
    }
    return entriesNotIn(kept, folder, {});
}

QList<Omission> keysLeftBehind(const Skin& skin, const QStringList& carried) {
    QStringList keys;
    for (const DataNode& member : manifestDataOf(skin).children) {
        if (!carried.contains(member.key)) {
            keys.append(member.key);
        }
    }
    if (keys.isEmpty()) {
        return {};
    }
    const QString manifest = QFileInfo(skin.entryPath).fileName();
    return {{Omission::Kind::Keys, keys.join(", "),
             formatText(Tr::tr("from %1: %2"), manifest, wordsForKeys(keys).join(", "))}};
}

DataNode manifestDataOf(const Skin& skin) {
    const bool isJson = formatOf(skin).has(Capability::Identity);
    const QByteArray source =
        isJson ? filesOf(skin).texts.value(QFileInfo(skin.entryPath).fileName()) : QByteArray();
    DataNode root = parseJson(source).root;
    return root.kind == DataNode::Kind::Map ? root : dataMap({});
}

DataNode frameBlockOf(const Contract& contract) {
    const QPoint anchor = contract.geometry.anchor;
    return dataMap({{"width", dataOf(contract.atlas.cell.width())},
                    {"height", dataOf(contract.atlas.cell.height())},
                    {"anchor", dataList({dataOf(anchor.x()), dataOf(anchor.y())})}});
}

DataNode hashesOf(const FileSet& files) {
    DataNode hashes = dataMap({});
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        hashes.set(path, dataOf(sha256Of(bytes)));
    }
    return hashes;
}

QStringList describe(const Draft& draft) {
    QStringList lines = draft.remarks;
    for (const QString& gap : draft.gaps) {
        lines.append(formatText(Tr::tr("Left empty: %1."), gap));
    }
    for (const Omission& omission : draft.omissions) {
        lines.append(formatText(Tr::tr("Left out: %1."), omission.explanation));
    }
    return lines;
}

QList<Omission> animationsLeftBehind(const SkinFiles& encodedAgain) {
    QList<Omission> omissions;
    for (const auto& [file, image] : encodedAgain.images.asKeyValueRange()) {
        if (image.header.animated) {
            omissions.append(
                {Omission::Kind::Frames, file,
                 formatText(Tr::tr("the animation in %1, of which only the first frame was used"), file)});
        }
    }
    return omissions;
}

Status checkAnimationIsKept(const Skin& skin, const QString& output) {
    for (const Omission& animation : animationsLeftBehind(filesOf(skin))) {
        if (isSameFile(QDir(skin.folder()).filePath(animation.name), output)) {
            return errorIn(
                output,
                formatText(
                    Tr::tr("%1 is animated, and saving over it would lose its other frames. Save a copy."),
                    animation.name));
        }
    }
    return Done{};
}

QList<Omission> reviewLeftBehind(const Skin& skin) {
    const QString name = QFileInfo(sidecarPathOf(skin.entryPath)).fileName();
    if (skin.review == Review()) {
        return QList<Omission>();
    }
    return QList<Omission>{
        {Omission::Kind::File, name, formatText(Tr::tr("the verdicts, notes and waivers in %1"), name)}};
}

} // namespace skinsmith
