#include "core/repair/conform.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"
#include "core/repair/fixes.h"
#include "core/repair/placing.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

bool hasError(const Inspection& inspection, std::initializer_list<Rule> rules) {
    return std::ranges::any_of(inspection.findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error && std::ranges::count(rules, finding.rule) > 0;
    });
}

/// Only in a manifest that states one.
void setGrid(DataNode& manifest, const AtlasLayout& atlas, int rows) {
    if (DataNode* grid = manifest.writableMember("frame");
        grid != nullptr && grid->kind == DataNode::Kind::Map) {
        for (const auto& [key, value] : {std::pair("width", atlas.cell.width()),
                                         {"height", atlas.cell.height()},
                                         {"columns", atlas.columns},
                                         {"rows", rows}}) {
            grid->set(key, dataOf(value));
        }
    }
}

Inspection withFullSheet(const Inspection& inspection, Repair& repair) {
    const Skin& skin = inspection.skin;
    const AtlasLayout& atlas = inspection.contract.atlas;
    const bool hasExtension = skin.frames.size() > qsizetype{atlas.rowCount()} * atlas.columns;
    const bool keepsExtension = hasExtension && atlas.extension->accepted;
    QImage sheet = blankImage(keepsExtension ? atlas.extendedSize() : atlas.size());
    const int rows = sheet.height() / atlas.cell.height();
    const double scale = 1.0 * atlas.cell.width() / skin.frameSize.width();
    const Texture texture = textureOf(skin.frames);
    const QList<QImage> cells =
        mapAcrossCores(skin.frames.first(qsizetype{rows} * atlas.columns),
                       [&](const Frame& frame) { return placed(frame, {scale}, atlas.cell, texture); });
    for (int cell = 0; cell < cells.size(); ++cell) {
        copyPixels(sheet,
                   {cell % atlas.columns * atlas.cell.width(), cell / atlas.columns * atlas.cell.height()},
                   cells[cell]);
    }
    if (scale != 1) {
        repair.done.append(
            formatText(Tr::tr("Brought the atlas from %1 to its full size."), skin.sheet->pixels.size()));
    }
    if (hasExtension && !keepsExtension) {
        repair.done.append(Tr::tr("Made it version 1, which leaves out the look poses."));
    }
    return withSheet(inspection, sheet, [&](DataNode& manifest) {
        if (keepsExtension || manifest.member("spriteVersionNumber") != nullptr) {
            manifest.set("spriteVersionNumber", dataOf(keepsExtension ? 2 : 1));
        }
        setGrid(manifest, atlas, rows);
    });
}

/// From the source's own frames, so that no pixel is resampled twice.
void standOnAnchor(const Skin& source, Enlarge enlarge, Repair& repair) {
    const FramePlacements placements =
        SkinPoses(repair.after, source)
            .fitted(enlarge == Enlarge::ToFit ? std::numeric_limits<double>::infinity() : 1, std::nullopt,
                    repair.done);
    repair.after = withContractKept(withPlacements(repair.after, source, placements));
}

} // namespace

Repair withSheetOfContract(const Inspection& inspection) {
    const std::optional<Sheet>& sheet = inspection.skin.sheet;
    Repair repair{inspection};
    if (sheet && (sheet->fit == SheetFit::Scaled || sheet->fit == SheetFit::Extended) &&
        !inspection.contract.atlas.accepts(sheet->pixels.size())) {
        repair.after = withFullSheet(inspection, repair);
    }
    return repair;
}

Result<Repair> conform(const Inspection& inspection, Enlarge enlarge) {
    const Skin& skin = inspection.skin;
    Repair repair{inspection};
    if (passes(inspection.findings) && enlarge == Enlarge::No) {
        repair.done.append(Tr::tr("It passes already, and is left as it is."));
        return repair;
    }
    if (!skin.hasFrames() || skin.isStill() || skin.isSprite() ||
        (!skin.sheet && skin.frameSize != inspection.contract.atlas.cell) ||
        (skin.sheet && skin.sheet->fit == SheetFit::Declared)) {
        return errorIn(
            skin.entryPath,
            formatText(
                Tr::tr("It is not laid out in the rows of %1, so it cannot be conformed. Import it instead."),
                inspection.contract.label()));
    }
    repair = withSheetOfContract(inspection);
    if (enlarge == Enlarge::ToFit ||
        hasError(repair.after, {rule::geometryCellEdge, rule::geometrySafeBounds, rule::geometryBaseline,
                                rule::geometryAnchor, rule::geometryHeight})) {
        standOnAnchor(skin, enlarge, repair);
    }
    const Repair tidied = applyFixes(repair.after, {.rules = hasError(repair.after, {rule::atlasUnusedCell})
                                                                 ? QList{rule::atlasUnusedCell}
                                                                 : QList<Rule>()});
    repair = {tidied.after, repair.done + tidied.done, repair.undone + tidied.undone};
    for (const FindingGroup& group : groupFindings(repair.after.findings)) {
        if (group.severity == Severity::Error) {
            repair.undone.append(
                formatText(Tr::tr("Not mended: %1 (%2)."), titleOf(group.rule), group.extent()));
        }
    }
    return repair;
}

} // namespace skinsmith
