#include "core/base/text.h"
#include "core/formats/atlas/sheet_rules.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/model/rule_checks.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace skinsmith {

namespace rule {
extern const Rule sheetId;
extern const Rule cellSize;
extern const Rule cellName;
} // namespace rule

namespace {

std::optional<QString> sheetIdProblem(const Sprite& sprite) {
    const QString stem = QFileInfo(sprite.file).completeBaseName();
    if (sprite.id.isEmpty() || (sprite.id == stem && isSoundSheetId(sprite.id))) {
        return std::nullopt;
    }
    if (isSoundSheetId(sprite.id)) {
        return formatText(Tr::tr("The id is “%1”, but the file is named “%2”. Make them the same."),
                          sprite.id, stem);
    }
    return formatText(Tr::tr("The id “%1” may have only a-z, 0-9, “_”, “.” and “-”."), sprite.id);
}

/// `wanted` is what the sheet declares; `first` is the size of the mode's first cell.
std::optional<QString> cellSizeProblem(QSize size, std::optional<int> wanted, QSize first,
                                       const SpriteRules& rules) {
    if (size.width() != size.height()) {
        return formatText(
            Tr::tr(
                "The cell is %1, and the game would squeeze it into a square. Draw it on a square canvas."),
            size);
    }
    if (wanted) {
        if (size.width() == *wanted) {
            return std::nullopt;
        }
        return formatText(Tr::tr("The cell is %1, but “cell_size” is %2. Change one of them."), size,
                          *wanted);
    }
    if (size != first) {
        return formatText(Tr::tr("The cell is %1, but the mode starts with one of %2."), size, first);
    }
    if (rules.cellSizes.contains(size.width())) {
        return std::nullopt;
    }
    return formatText(Tr::tr("The cell is %1. Its side must be one of %2."), size, rules.sizesText());
}

/// Short names such as `iron_ore_h0.png` and `terrain_grass.png` are within the convention.
bool followsConvention(const QString& path, const Sprite& sprite, bool isAnimated) {
    static const QRegularExpression shape(
        QRegularExpression::anchoredPattern("cells/([a-z0-9_]+)/([a-z0-9_]+)\\.png"));
    static const QRegularExpression separators("[._-]");
    const QRegularExpressionMatch match = shape.match(QDir::cleanPath(path));
    const QString name = match.captured(2);
    const bool hasOwnFolder =
        sprite.kind && sprite.kind != SpriteKind::Item && sprite.kind != SpriteKind::Other;
    const QStringList words = sprite.id.toLower().mid(sprite.id.indexOf('.') + 1).split(separators);
    return match.hasMatch() && (!hasOwnFolder || match.captured(1) == cellFolderOf(*sprite.kind)) &&
           (!isAnimated || name.back().isDigit()) &&
           std::ranges::any_of(words, [&](const QString& word) { return name.contains(word); });
}

Faults checkCellFile(const Skin& skin, FrameRef ref, QSize first, const Contract& contract) {
    const Sprite& sprite = *spriteOf(skin);
    const Clip& clip = skin.clips[ref.clip];
    const CellFile& cell = sprite.cellFiles[clip.steps[ref.index].frame];
    Faults faults;
    if (const std::optional<Fault> format = checkImageFormat(*cell.header, cell.path, contract)) {
        faults.append(*format);
    }
    if (const auto problem =
            cellSizeProblem(skin.frameAt(ref).size(), sprite.cellSize, first, *contract.sprites)) {
        faults.append({.rule = rule::cellSize, .detail = *problem});
    }
    const bool isAnimated = std::ranges::any_of(
        clip.steps, [&](const Step& step) { return step.frame != clip.steps.first().frame; });
    if (!sprite.id.isEmpty() && !followsConvention(cell.path, sprite, isAnimated)) {
        faults.append({.rule = rule::cellName,
                       .detail = formatText(Tr::tr("By convention it would be %1."),
                                            sprite.cellPathFor(clip.id, ref.index))});
    }
    for (Fault& fault : faults) {
        fault.clip = ref.clip;
        fault.frame = ref.index;
    }
    return faults;
}

Faults checkCellFiles(const Skin& skin, const Contract& contract) {
    Faults faults;
    QSet<int> seen;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        std::optional<QSize> first;
        for (int step = 0; step < skin.clips[clip].stepCount(); ++step) {
            const int frame = skin.clips[clip].steps[step].frame;
            if (!skin.wasRead(frame)) {
                continue;
            }
            first = first.value_or(skin.frames[frame].size());
            if (!seen.contains(frame)) {
                seen.insert(frame);
                faults += checkCellFile(skin, {clip, step}, *first, contract);
            }
        }
    }
    return faults;
}

Faults checkSpriteSheet(const Skin& skin, const Contract& contract) {
    const Sprite& sprite = *spriteOf(skin);
    Faults faults = checkCellFiles(skin, contract);
    if (const std::optional<QString> problem = sheetIdProblem(sprite)) {
        faults.append(
            {.rule = rule::sheetId, .detail = *problem, .file = sprite.file, .line = sprite.idLine});
    }
    if (sprite.cellSize && !contract.sprites->cellSizes.contains(*sprite.cellSize)) {
        faults.append({.rule = rule::manifestField,
                       .detail = formatText(Tr::tr("“cell_size” must be one of %1, not %2."),
                                            contract.sprites->sizesText(), *sprite.cellSize),
                       .file = sprite.file,
                       .line = sprite.cellSizeLine});
    }
    return faults;
}

Faults checkLoneImage(const Skin& skin, const Contract& contract) {
    const QSize size = skin.sheet->pixels.size();
    std::optional<QString> problem;
    if (spriteOf(skin)->form == Sprite::Form::LoneCell) {
        problem = cellSizeProblem(size, spriteOf(skin)->cellSize, size, *contract.sprites);
    } else if (size != contract.atlas.size()) {
        problem = formatText(Tr::tr("The player’s atlas is %1, not %2. Lay it out in frames of %3."), size,
                             contract.atlas.size(), contract.atlas.cell);
    }
    return problem ? Faults{{.rule = rule::cellSize, .detail = *problem, .file = skin.sheet->file}}
                   : Faults();
}

Faults checkSprite(const Skin& skin, const Contract& contract) {
    const QString entry = QDir(skin.folder()).relativeFilePath(skin.entryPath);
    if (isSpriteSheet(skin)) {
        if (contract.sprites) {
            return checkSpriteSheet(skin, contract);
        }
        return Faults{{.rule = rule::atlasSize,
                       .detail = Tr::tr("This is a Flatland3 sheet, not an atlas. Check "
                                        "it against the flatland contract."),
                       .file = entry}};
    }
    if (contract.sprites && skin.medium != Medium::Map && !formatOf(skin).has(Capability::OneImage)) {
        return {
            {.rule = rule::cellSize,
             .detail = Tr::tr("This is not a Flatland3 sheet or cell. Check it against another contract."),
             .file = entry}};
    }
    return skin.isSprite() && skin.sheet ? checkLoneImage(skin, contract) : Faults();
}

} // namespace

const Rule rule::sheetId =
    registerRule({.order = 340,
                  .id = "sheet.id",
                  .title = QT_TRANSLATE_NOOP("Rule", "Bad sheet id"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "The id is not the file’s stem, or has characters outside a-z 0-9 _ . -")},
                 {.skin = checkSprite});

const Rule rule::cellSize = registerRule(
    {.order = 360,
     .id = "cell.size",
     .title = QT_TRANSLATE_NOOP("Rule", "Wrong cell size"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "A cell is not square, is not the sheet’s cell_size, or differs within its mode.")},
    {.skin = checkSprite});

const Rule rule::cellName =
    registerRule({.order = 380,
                  .id = "cell.name",
                  .title = QT_TRANSLATE_NOOP("Rule", "Unconventional file name"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A cell’s folder or file name is not the usual one.")},
                 {.skin = checkSprite});

} // namespace skinsmith
