#include "core/contracts/contract_fields.h"

#include "core/base/limits.h"
#include "core/contracts/checklist.h"
#include "core/data/json_writer.h"

#include <QFileInfo>

namespace skinsmith {
namespace {

constexpr int longestSide = limits::imageSide;
constexpr int mostClipFrames = 256;

constexpr Names<Grounding, 3> groundingNames{
    {{Grounding::EveryFrame, "every"}, {Grounding::LowestFrame, "lowest"}, {Grounding::None, "none"}}};

QList<double> readDurations(const Field& clip) {
    constexpr double hourMs = 3'600'000;
    QList<double> durations;
    if (clip["ms"].isList()) {
        clip.allowOnly({"id", "action", "aliases", "ms", "grounded", "lands", "names"});
        for (const Field& item : clip["ms"].items()) {
            durations.append(item.number(1, hourMs));
        }
    } else {
        clip.allowOnly({"id", "action", "aliases", "frames", "ms", "lastMs", "grounded", "lands", "names"});
        durations.fill(clip["ms"].number(1, hourMs), clip["frames"].integer(1, mostClipFrames));
        if (clip["lastMs"]) {
            durations.last() = clip["lastMs"].number(1, hourMs);
        }
    }
    if (durations.isEmpty() || durations.size() > mostClipFrames) {
        clip["ms"].refuse(formatText(Tr::tr("must list from 1 to %1 durations"), mostClipFrames));
    }
    return durations;
}

QList<ClipSpec> readClips(const Field& list) {
    QList<ClipSpec> clips;
    for (const Field& item : list.items()) {
        const QString id = item["id"].text();
        if (id.isEmpty() || std::ranges::count(clips, id, &ClipSpec::id) > 0) {
            item["id"].refuse(Tr::tr("is empty, or another clip has it"));
        }
        clips.append(
            {.id = id,
             .action = item["action"].textOr(id),
             .aliases = item["aliases"].texts(),
             .durationsMs = readDurations(item),
             .grounding = item["grounded"] ? item["grounded"].choice(groundingNames) : Grounding::None,
             .lands = item["lands"].booleanOr(false),
             .frameNames = item["names"].texts()});
    }
    if (clips.isEmpty()) {
        list.refuse(Tr::tr("must list at least one clip"));
    }
    return clips;
}

AtlasExtension readExtension(const Field& field) {
    field.allowOnly({"accepted", "clips", "optionalCells"});
    AtlasExtension extension{.accepted = field["accepted"].booleanOr(false),
                             .clips = readClips(field["clips"])};
    for (const Field& cell : field["optionalCells"].items()) {
        cell.allowOnly({"clip", "column", "purpose"});
        extension.optionalCells.append(
            {cell["clip"].text(), cell["column"].integer(0, mostClipFrames), cell["purpose"].text()});
    }
    return extension;
}

AtlasLayout readAtlas(const Field& field) {
    field.allowOnly({"cell", "columns", "clips", "version2", "followsManifest", "halfBlock"});
    const auto [width, height] = field["cell"].pair(1, longestSide);
    AtlasLayout atlas{.cell = {width, height},
                      .columns = field["columns"].integer(1, mostClipFrames),
                      .clips = readClips(field["clips"]),
                      .followsManifest = field["followsManifest"].booleanOr(false),
                      .takesHalfBlock = field["halfBlock"].booleanOr(false)};
    if (field["version2"]) {
        atlas.extension = readExtension(field["version2"]);
    }
    if (qint64{width} * atlas.columns > longestSide ||
        qint64{height} * atlas.extendedRowCount() > longestSide) {
        field.refuse(formatText(Tr::tr("describes an image of more than %1 px a side"), longestSide));
    }
    return atlas;
}

Range readRange(const Field& field, int highest) {
    const auto [low, high] = field.pair(0, highest);
    if (low > high) {
        field.refuse(Tr::tr("must list the lower end first"));
    }
    return {low, high};
}

/// Whatever a contract leaves out restricts nothing.
Geometry readGeometry(const Field& field, QSize cell) {
    field.allowOnly({"anchor", "safeX", "safeY", "footLine", "height"});
    const auto range = [&](const char* key, int highest) {
        return field[key] ? readRange(field[key], highest) : Range{0, highest};
    };
    const Range x = range("safeX", cell.width() - 1);
    const Range y = range("safeY", cell.height() - 1);
    const QPoint anchor = field["anchor"] ? field["anchor"].point() : QPoint(cell.width() / 2, cell.height());
    if (!QRect(QPoint(0, 0), cell + QSize(1, 1)).contains(anchor)) {
        field["anchor"].refuse(Tr::tr("must lie within the cell"));
    }
    return {.anchor = anchor,
            .safeBounds = QRect(QPoint(x.low, y.low), QPoint(x.high, y.high)),
            .footLine = range("footLine", cell.height()),
            .height = range("height", cell.height())};
}

Thresholds readThresholds(const Field& field) {
    QStringList keys{"fewestVisiblePixels", "mostVisibleShare", "edgeAlpha", "anchorTolerance",
                     "fullWidthShare",      "mouthPixels",      "mouthSize"};
    std::ranges::transform(allThresholds(), std::back_inserter(keys),
                           [](const Threshold& each) { return QString(each.key); });
    field.allowOnly(keys);
    QMap<QByteArray, double> registered;
    for (const Threshold& threshold : allThresholds()) {
        if (const Field value = field[threshold.key]) {
            registered.insert(threshold.key, threshold.isWhole
                                                 ? value.integer(0, static_cast<int>(threshold.highest))
                                                 : value.number(0, threshold.highest));
        }
    }
    const auto [mouthWidth, mouthHeight] =
        field["mouthSize"] ? field["mouthSize"].pair(0, longestSide) : std::pair(0, 0);
    const auto whole = [&](const char* key, int highest, int fallback) {
        return field[key] ? field[key].integer(0, highest) : fallback;
    };
    const auto real = [&](const char* key, double highest, double fallback) {
        return field[key] ? field[key].number(0, highest) : fallback;
    };
    return {.fewestVisiblePixels = whole("fewestVisiblePixels", limits::imagePixels, 1),
            .mostVisibleShare = real("mostVisibleShare", 1, 1),
            .edgeAlpha = whole("edgeAlpha", 254, 0),
            .anchorTolerance = real("anchorTolerance", longestSide, 0),
            .fullWidthShare = real("fullWidthShare", 1, 1),
            .mouthPixels = whole("mouthPixels", limits::imagePixels, 0),
            .mouthSize = {mouthWidth, mouthHeight},
            .registered = registered};
}

SpriteRules readSpriteRules(const Field& field) {
    field.allowOnly({"cellSizes", "seamRatio", "focalContrast", "mostOffCentre", "mostAboveGround"});
    SpriteRules rules{.seamRatio = field["seamRatio"].number(1, 1000),
                      .focalContrast = field["focalContrast"].number(1, 1000),
                      .mostOffCentre = field["mostOffCentre"].number(0, 1),
                      .mostAboveGround = field["mostAboveGround"].number(0, 1)};
    for (const Field& size : field["cellSizes"].items()) {
        rules.cellSizes.append(size.integer(1, longestSide));
    }
    if (rules.cellSizes.isEmpty()) {
        field["cellSizes"].refuse(Tr::tr("must list at least one size"));
    }
    return rules;
}

QList<ChecklistItem> readChecklist(const Field& field) {
    QList<ChecklistItem> items;
    for (const Field& entry : field.items()) {
        entry.allowOnly({"id", "text", "clips"});
        const ChecklistItem item{entry["id"].text(), entry["text"].textOr({}), entry["clips"].texts()};
        if (wordsOf(item).isEmpty()) {
            entry.refuse(Tr::tr("needs a text, since its id is not one of Skinsmith’s"));
        }
        if (std::ranges::count(items, item.id, &ChecklistItem::id) > 0) {
            entry["id"].refuse(Tr::tr("is already in the checklist"));
        }
        items.append(item);
    }
    return items;
}

RuleSetting readRuleSetting(const Field& field, Rule rule) {
    if (field.isMap()) {
        field.allowOnly({"severity", "lesserCase"});
    }
    const Severity severity = (field.isMap() ? field["severity"] : field).choice(severityNames);
    if (isMandatory(rule) && severity != Severity::Error) {
        field.refuse(Tr::tr("is always an error, because what cannot be read cannot pass"));
    }
    const bool namesLesserCase = field.isMap() && field["lesserCase"];
    return {severity, namesLesserCase ? field["lesserCase"].choice(severityNames)
                                      : std::min(severity, rule.spec().lesserCase)};
}

Rule ruleNamedBy(const Field& field, const QString& id) {
    const std::optional<Rule> rule = ruleWithId(id);
    if (!rule) {
        field.refuse(Tr::tr("is not a rule. “skinsmith-cli rules” lists them"));
    }
    return *rule;
}

ManifestDemands readManifestDemands(const Field& field) {
    constexpr int longestText = 100'000;
    field.allowOnly({"required", "longest", "sheet", "idIsFolderName", "refusesVersion1Key"});
    ManifestDemands demands{.requiredKeys = field["required"].texts(),
                            .sheet = field["sheet"].textOr({}),
                            .idIsFolderName = field["idIsFolderName"].booleanOr(false),
                            .refusesVersion1Key = field["refusesVersion1Key"].booleanOr(false)};
    if (field["sheet"] &&
        (demands.sheet != QFileInfo(demands.sheet).fileName() || !formatByExtension(demands.sheet))) {
        field["sheet"].refuse(Tr::tr("must be the name of a .png or .webp file, with no folder"));
    }
    for (const Field& entry : field["longest"].members()) {
        demands.longest.insert(entry.key(), entry.integer(1, longestText));
    }
    return demands;
}

QMap<Rule, RuleSetting> readRules(const Field& field) {
    QMap<Rule, RuleSetting> rules;
    for (const Rule rule : allRules()) {
        rules.insert(rule, {isMandatory(rule) ? Severity::Error : Severity::Off});
    }
    for (const Field& entry : field.members()) {
        const Rule rule = ruleNamedBy(entry, entry.key());
        rules.insert(rule, readRuleSetting(entry, rule));
    }
    return rules;
}

} // namespace

Contract contractFromFields(const Field& root) {
    root.allowOnly({"version", "id", "name", "extends", "imageFormats", "atlas", "geometry", "thresholds",
                    "sprites", "clientTiming", "profiles", "checklist", "displayWidths", "rules",
                    "runtimeRefuses", "manifest"});
    Contract contract{.id = root["id"].text(), .atlas = readAtlas(root["atlas"])};
    contract.name = root["name"].textOr(contract.id);
    for (const Field& format : root["imageFormats"].items()) {
        contract.imageFormats.append(format.choice(imageFormatNames));
    }
    if (contract.imageFormats.isEmpty()) {
        contract.imageFormats = {ImageFormat::Png, ImageFormat::WebP};
    }
    contract.geometry = readGeometry(root["geometry"], contract.atlas.cell);
    contract.thresholds = readThresholds(root["thresholds"]);
    if (root["sprites"]) {
        contract.sprites = readSpriteRules(root["sprites"]);
    }
    if (const Field timing = root["clientTiming"]) {
        timing.allowOnly({"name", "restSlowdown", "repeats"});
        contract.clientTiming = {timing["name"].text(), timing["restSlowdown"].number(0.01, 100),
                                 timing["repeats"].integer(1, 100)};
    }
    for (const Field& profile : root["profiles"].items()) {
        profile.allowOnly({"id", "actions", "provisional"});
        contract.profiles.append(
            {profile["id"].text(), profile["actions"].texts(), profile["provisional"].booleanOr(false)});
    }
    if (root["manifest"]) {
        contract.manifest = readManifestDemands(root["manifest"]);
    }
    contract.checklist = readChecklist(root["checklist"]);
    for (const Field& width : root["displayWidths"].items()) {
        contract.displayWidths.append(width.integer(8, 1024));
    }
    contract.definition = toJson(root.node());
    contract.rules = readRules(root["rules"]);
    for (const Field& rule : root["runtimeRefuses"].items()) {
        contract.runtimeRefuses.append(ruleNamedBy(rule, rule.text()));
    }
    return contract;
}

} // namespace skinsmith
