#include "core/formats/pet/pet_reader.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/loose_identity.h"
#include "core/formats/manifest_checker.h"
#include "core/formats/pet/pet_format.h"
#include "core/model/rule_checks.h"

#include <QDir>

namespace skinsmith {
namespace {

using Kind = DataNode::Kind;

const Rule manifestCredit = registerRule(
    {.order = 65,
     .id = "manifest.credit",
     .title = QT_TRANSLATE_NOOP("Rule", "Credits disagree"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule",
         "A pet’s submission.json cannot be read, or names another author or licence than its manifest.")});

void readSpriteVersion(const DataNode& root, PetManifest& manifest, ManifestChecker& check) {
    const DataNode* node = root.member("spriteVersionNumber");
    if (node == nullptr || node->kind == Kind::Null) {
        return;
    }
    manifest.spriteVersionLine = node->line;
    manifest.spriteVersion = std::nullopt;
    if (const std::optional<qint64> version = check.wholeNumber(*node, node->key)) {
        if (*version == 1 || *version == 2) {
            manifest.spriteVersion = static_cast<int>(*version);
        } else {
            check.mistyped(*node, node->key, Tr::tr("1 or 2"));
        }
    }
}

void readGrid(const DataNode& root, PetManifest& manifest, ManifestChecker& check) {
    const DataNode* block = check.member(root, "frame", Kind::Map);
    if (block == nullptr) {
        const DataNode* mistyped = root.member("frame");
        manifest.gridIsBroken = mistyped != nullptr && mistyped->kind != Kind::Null;
        return;
    }
    check.refuseRepeats(*block, {"width", "height", "columns", "rows"}, "frame.");
    const auto read = [&](const QString& key) {
        const DataNode* node = block->member(key);
        if (node == nullptr && manifest.complete) {
            check.report(
                rule::manifestField, block->line,
                formatText(
                    Tr::tr("“frame.%1” is missing. A frame block needs width, height, columns and rows."),
                    key));
        }
        const auto value = node != nullptr ? check.wholeNumber(*node, "frame." + key) : std::nullopt;
        manifest.gridIsBroken = manifest.gridIsBroken || !value;
        return value.value_or(0);
    };
    const FrameGrid grid{read("width"), read("height"), read("columns"), read("rows")};
    manifest.gridLine = block->line;
    if (!manifest.gridIsBroken) {
        manifest.grid = grid;
    }
}

std::optional<QList<qint64>> readIndices(const DataNode& animation, const QString& prefix,
                                         ManifestChecker& check) {
    const DataNode* list = check.member(animation, "frames", Kind::List, prefix);
    if (list == nullptr) {
        const DataNode* mistyped = animation.member("frames");
        return mistyped == nullptr || mistyped->kind == Kind::Null ? std::optional(QList<qint64>())
                                                                   : std::nullopt;
    }
    QList<qint64> indices;
    for (const DataNode& item : list->children) {
        const auto index = check.wholeNumber(item, formatText("%1frames[%2]", prefix, indices.size()));
        if (!index) {
            return std::nullopt;
        }
        indices.append(*index);
    }
    return indices;
}

DeclaredAnimation readAnimation(const DataNode& node, ManifestChecker& check) {
    DeclaredAnimation animation{.name = node.key, .line = node.line};
    if (node.kind != Kind::Map) {
        check.mistyped(node, "animations." + node.key, Tr::tr("a set of keys"));
        return animation;
    }
    const QString prefix = "animations." + node.key + '.';
    check.refuseRepeats(node, {"frames", "fps", "loop", "fallback"}, prefix);
    animation.frames = readIndices(node, prefix, check);
    if (const DataNode* fps = check.member(node, "fps", Kind::Real, prefix)) {
        animation.fps = fps->number;
    }
    if (const DataNode* loop = check.member(node, "loop", Kind::Boolean, prefix)) {
        animation.loops = loop->number != 0;
    }
    check.refuseNull(node, "fallback", prefix);
    const DataNode* fallback = check.member(node, "fallback", Kind::Text, prefix);
    if (fallback != nullptr && !fallback->text.isEmpty()) {
        animation.fallback = fallback->text;
    }
    return animation;
}

void readAnimations(const DataNode& root, PetManifest& manifest, ManifestChecker& check) {
    check.refuseNull(root, "animations");
    const DataNode* block = check.member(root, "animations", Kind::Map);
    if (block == nullptr) {
        return;
    }
    // As in the runtime, the last animation of a name wins.
    QHash<QString, qsizetype> positions;
    for (const DataNode& node : block->children) {
        const qsizetype position = positions.value(node.key, manifest.animations.size());
        positions.insert(node.key, position);
        manifest.animations.resize(positions.size());
        manifest.animations[position] = readAnimation(node, check);
    }
}

/// For a manifest that broke off before it named its sheet.
QString guessSheet(const QDir& folder) {
    const QStringList images = folder.entryList({"*.webp", "*.png"}, QDir::Files);
    for (const char* usual : {"spritesheet.webp", "spritesheet.png", "sheet.png"}) {
        if (images.contains(usual)) {
            return usual;
        }
    }
    return images.size() == 1 ? images.first() : QString();
}

void readNamedSheet(const DataNode& root, bool complete, Skin& skin, ManifestChecker& check,
                    const SkinFiles& held) {
    const QDir folder = QFileInfo(skin.entryPath).dir();
    const DataNode* node = root.member("spritesheetPath");
    QString file = check.text(root, "spritesheetPath");
    if (file.isEmpty()) {
        const bool isMistyped = node != nullptr && node->kind != Kind::Text && node->kind != Kind::Null;
        file = complete && !isMistyped ? "spritesheet.webp" : guessSheet(folder);
    }
    if (const std::optional<QString> why = whyPathEscapes(folder.path(), file)) {
        check.report(rule::manifestPath, node != nullptr ? node->line : 0,
                     formatText(Tr::tr("The sheet’s path “%1” %2, so it was not opened. Put the sheet in the "
                                       "pet’s folder and name it from there."),
                                file, *why));
    } else if (!file.isEmpty()) {
        readSheet(skin, file, held);
    }
}

bool isVersion2Pet(const DataNode& root, const Skin& skin) {
    const DataNode* version = root.member("spriteVersionNumber");
    return version != nullptr && version->number == 2 && skin.sheet &&
           skin.sheet->pixels.size() == builtInContract(BuiltInContract::CodexPet).atlas.extendedSize();
}

/// The keys that only the terminal client reads.
QList<Fault> readTerminalKeys(const DataNode& root, PetManifest& manifest) {
    QList<Fault> faults;
    ManifestChecker check(manifest.file, faults);
    manifest.renderMode = check.choice(root, "renderMode", renderModeNames).value_or(RenderMode::Image);
    if (manifest.isDesktopOnly &&
        std::exchange(manifest.renderMode, RenderMode::Image) != RenderMode::Image) {
        check.report(rule::manifestField, root.member("renderMode")->line,
                     Tr::tr("A version 2 sheet cannot be drawn in half blocks. Remove “renderMode”."));
    }
    readGrid(root, manifest, check);
    readAnimations(root, manifest, check);
    return weighedForClient(faults, manifest);
}

/// A gallery keeps the credits in a file of its own. One that cannot be read is no concern of a runtime's.
void takeCreditsOfSubmission(Skin& skin, const QDir& folder, const QString& manifest) {
    const ReadResult<DataNode> submission =
        folder.exists("submission.json") ? readJsonFile(folder.filePath("submission.json")) : DataNode();
    if (!submission) {
        skin.faults.append({.rule = manifestCredit,
                            .detail = submission.error().cause,
                            .file = "submission.json",
                            .line = submission.error().line});
        return;
    }
    const SkinIdentity given = guessIdentity(*submission);
    for (const auto member : {&SkinIdentity::author, &SkinIdentity::licence}) {
        QString& own = skin.identity.*member;
        const QString& other = given.*member;
        if (!own.isEmpty() && !other.isEmpty() && !saySame(own, other)) {
            skin.faults.append(
                {.rule = manifestCredit,
                 .detail = formatText(
                     Tr::tr("It says “%1”, and submission.json says “%2”. Ask the author which is right."),
                     own, other),
                 .file = manifest});
        }
        if (own.isEmpty()) {
            own = other;
        }
    }
}

} // namespace

Skin readPet(const QString& manifestPath, const SkinFiles& held) {
    static const QStringList knownKeys{"id",         "displayName", "description", "spritesheetPath",
                                       "renderMode", "frame",       "animations",  "spriteVersionNumber"};
    const QFileInfo info(manifestPath);
    Skin skin{.format = &petFormat(), .entryPath = info.absoluteFilePath()};
    PetManifest manifest{.file = info.fileName()};
    ManifestChecker check(manifest.file, skin.faults, held);

    const JsonDocument document = check.read(manifestPath, manifest.source);
    const DataNode& root = document.root;
    manifest.complete = document.complete;
    skin.extraKeys = check.refuseRepeats(root, knownKeys);

    SkinIdentity& identity = skin.identity;
    identity = guessIdentity(root);
    takeCreditsOfSubmission(skin, info.absoluteDir(), manifest.file);
    identity.id = check.text(root, "id");
    identity.name = check.text(root, "displayName");
    identity.description = check.text(root, "description");
    if (identity.id.isEmpty()) {
        identity.id = info.absoluteDir().dirName();
    }
    if (identity.name.isEmpty()) {
        identity.name = identity.id;
    }
    readNamedSheet(root, manifest.complete, skin, check, held);
    const bool isNamedAvatar = avatarFormat().claims(manifestPath);
    manifest.isDesktopOnly = !isNamedAvatar && isVersion2Pet(root, skin);
    skin.faults += readTerminalKeys(root, manifest);
    if (isNamedAvatar || manifest.renderMode == RenderMode::HalfBlock) {
        skin.format = &avatarFormat();
    } else {
        // An avatar's runtime does not know this key, and so cannot refuse it.
        readSpriteVersion(root, manifest, check);
    }

    skin.medium = manifest.renderMode == RenderMode::HalfBlock ? Medium::HalfBlocks : Medium::Cells;
    skin.formatData = std::optional(std::move(manifest));
    return skin;
}

} // namespace skinsmith
