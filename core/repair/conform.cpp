#include "core/repair/conform.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/image/pixels.h"
#include "core/model/look.h"
#include "core/repair/fixes.h"
#include "core/repair/placing.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

bool hasError(const BakedProject& baked, std::initializer_list<Rule> rules) {
    return std::ranges::any_of(baked.findings, [&](const Finding& finding) {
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

BakedProject withFullSheet(const BakedProject& baked, RefusedLookPoses look, Repair& repair) {
    const Skin& skin = baked.skin;
    const AtlasLayout& atlas = baked.contract.atlas;
    const bool hasExtension = skin.frames.size() > qsizetype{atlas.rowCount()} * atlas.columns;
    const bool keepsExtension = hasExtension && atlas.extension->accepted;
    const QSize size = keepsExtension ? atlas.extendedSize() : atlas.size();
    const int rows = size.height() / atlas.cell.height();
    const double scale = 1.0 * atlas.cell.width() / skin.frameSize.width();
    Project project = baked.project;
    project.cell = atlas.cell;
    for (ProjectFrame& frame : project.frames) {
        frame.placement = frame.placement.then({scale});
        frame.size.reset();
    }
    if (scale != 1) {
        repair.done.append(
            formatText(Tr::tr("Brought the atlas from %1 to its full size."), skin.sheet->pixels.size()));
    }
    if (hasExtension && !keepsExtension && look == RefusedLookPoses::Dropped) {
        project.clips.removeIf(
            [](const ProjectClip& clip) { return clip.name == QLatin1String(lookClipId); });
        project.removeUnused();
        repair.done.append(Tr::tr("Made it version 1, which leaves out the look poses."));
    }
    return withSheetOfSize(baked, project, size, [&](DataNode& manifest) {
        if (keepsExtension || manifest.member("spriteVersionNumber") != nullptr) {
            manifest.set("spriteVersionNumber", dataOf(keepsExtension ? 2 : 1));
        }
        setGrid(manifest, atlas, rows);
    });
}

void standOnAnchor(Enlarge enlarge, Repair& repair) {
    const double largestScale = enlarge == Enlarge::ToFit ? std::numeric_limits<double>::infinity() : 1;
    const FramePlacements placements =
        SkinPoses(repair.after).fitted(largestScale, std::nullopt, repair.done);
    repair.after = withContractKept(withPlacements(repair.after, placements));
}

} // namespace

Repair withSheetOfContract(const BakedProject& baked, RefusedLookPoses look) {
    const std::optional<Sheet>& sheet = baked.skin.sheet;
    Repair repair{baked};
    if (sheet && (sheet->fit == SheetFit::Scaled || sheet->fit == SheetFit::Extended) &&
        !baked.contract.atlas.accepts(sheet->pixels.size())) {
        repair.after = withFullSheet(baked, look, repair);
    }
    return repair;
}

Result<Repair> conform(const BakedProject& baked, Enlarge enlarge) {
    const Skin& skin = baked.skin;
    Repair repair{baked};
    if (passes(baked.findings) && enlarge == Enlarge::No) {
        repair.done.append(Tr::tr("It passes already, and is left as it is."));
        return repair;
    }
    if (!skin.hasFrames() || skin.isStill() || skin.isSprite() ||
        (!skin.sheet && skin.frameSize != baked.contract.atlas.cell) ||
        (skin.sheet && skin.sheet->fit == SheetFit::Declared)) {
        return errorIn(
            skin.entryPath,
            formatText(
                Tr::tr("It is not laid out in the rows of %1, so it cannot be conformed. Import it instead."),
                baked.contract.title()));
    }
    repair = withSheetOfContract(baked);
    if (enlarge == Enlarge::ToFit ||
        hasError(repair.after, {rule::geometryCellEdge, rule::geometrySafeBounds, rule::geometryBaseline,
                                rule::geometryAnchor, rule::geometryHeight})) {
        standOnAnchor(enlarge, repair);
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
