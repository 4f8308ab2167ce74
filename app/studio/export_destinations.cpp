#include "app/studio/export_destinations.h"

#include "core/base/text.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/package/package_format.h"
#include "core/formats/pet/pet_format.h"
#include "core/packaging/conversion.h"
#include "core/reduce/small_skin.h"
#include "core/reduce/true_pixels.h"
#include "core/render/contact_sheet.h"
#include "core/rules/inspect.h"
#include "core/stage/props_board.h"
#include "core/stage/stage_batch.h"
#include "widgets/common/controls.h"
#include "widgets/packaging/export_dialog.h"

namespace skinsmith {
namespace {

using Previewer = std::function<Result<ExportPreview>()>;

Previewer previewAs(const BakedProject& source, const SkinFormat& format) {
    return [source, &format]() -> Result<ExportPreview> {
        const Result<Draft> draft = draftOfConversion(source, format);
        if (!draft) {
            return draft.error();
        }
        ExportPreview preview{.skin = source.skin, .losses = describe(*draft)};
        preview.skin.clips.removeIf([&](const Clip& clip) {
            return std::ranges::any_of(draft->omissions, [&](const Omission& omission) {
                return omission.kind == Omission::Kind::Clip && omission.name == clip.name();
            });
        });
        if (!format.has(Capability::OneImage)) {
            const Findings findings = inspect(source.skin, format.contract()).findings;
            if (!passes(findings)) {
                preview.losses.prepend(
                    formatText(Tr::tr("It does not pass under %1: %2. You may want to repair it first."),
                               format.contract().title(), problemTally(findings)));
            }
        }
        if (source.isLayered()) {
            preview.losses.append(
                Tr::tr("The layers are merged, at the exported size. The project keeps them."));
        }
        return preview;
    };
}

Previewer previewSmall(const BakedProject& source, SmallTarget target) {
    return [=]() -> Result<ExportPreview> {
        const Result<SmallSkin> small = shrinkSkin(source, {target});
        if (!small) {
            return small.error();
        }
        return ExportPreview{.skin = small->skin, .losses = lossesOfShrinking(source.skin, *small)};
    };
}

Previewer previewOfClips(const Skin& skin, const QStringList& losses = {}) {
    return [=] { return ExportPreview{.skin = skin, .losses = losses}; };
}

Previewer previewOfPicture(const std::function<QImage()>& draw, const QStringList& losses = {}) {
    return [=] { return ExportPreview{.picture = draw(), .losses = losses}; };
}

/// Those that an export of many would show. Where none is known yet, the sample stands in for them.
using Cast = std::function<QList<Inspection>(qsizetype most)>;

Cast castOf(const Workspace& workspace) {
    return [chosen = workspace.chosenInGallery(), open = workspace.documents.inspection()](qsizetype most) {
        QList<Inspection> cast;
        for (const SkinLocation& skin : chosen.mid(0, most)) {
            cast.append(inspect(skin, std::nullopt));
        }
        if (chosen.isEmpty() && !open.skin.isSprite()) {
            cast.append(open);
        }
        cast.removeIf([](const Inspection& each) { return !each.skin.hasFrames(); });
        return cast.isEmpty() ? QList{*openSkin(":/samples/thunder-smith")} : cast;
    };
}

ExportGroup skinDestinations(const BakedProject& source, const ActionRegistry& actions) {
    const bool isSmallAlready = source.skin.isHalfBlock() && !source.project.puppet;
    return {
        Tr::tr("A skin"),
        {{actions["convert-to-pet"], Tr::tr("Codex pet"),
          Tr::tr("A folder with the atlas and its manifest, for Codex and the programs that load its pets."),
          previewAs(source, petFormat())},
         {actions["install-for-codex"], Tr::tr("Codex pet, installed"),
          Tr::tr("The pet is put where Codex on this computer looks for it."),
          previewAs(source, petFormat())},
         {actions["export-as-package"], Tr::tr("SmolForge package"),
          Tr::tr("A strip for each clip, with the credits."), previewAs(source, packageFormat())},
         {actions["convert-to-avatar"], Tr::tr("Clanker Code avatar"),
          Tr::tr("It is redrawn in 24×24 pixels, which any terminal can show."),
          isSmallAlready ? previewAs(source, avatarFormat()) : previewSmall(source, SmallTarget::Avatar)},
         {actions["convert-to-unchanged-avatar"], Tr::tr("Clanker Code avatar, unchanged"),
          Tr::tr("It keeps its pixels. A large one needs a terminal that can show pictures."),
          previewAs(source, avatarFormat())},
         {actions["convert-to-sprite"], Tr::tr("Flatland3 sprite"),
          Tr::tr("A sheet in a sprite catalog. A large skin is redrawn as an NPC."),
          source.skin.isSprite() ? previewOfClips(source.skin) : previewSmall(source, SmallTarget::Npc)},
         {actions["convert-to-atlas"], Tr::tr("Atlas"),
          Tr::tr("Every frame in one PNG or WebP, with no manifest."), previewAs(source, atlasFormat())}}};
}

ExportGroup pictureDestinations(const Workspace& workspace, const ActionRegistry& actions) {
    const DocumentManager& documents = workspace.documents;
    const Skin& skin = documents.skin();
    const auto drawSheet = [open = documents.inspection(), cast = castOf(workspace)] {
        return renderContactSheet(open.skin.hasFrames() ? open : cast(1).first());
    };
    const auto snap = [skin]() -> Result<ExportPreview> {
        const Result<TruePixels> art = truePixelsOf({skin.frameAt({}).pixels()});
        if (!art) {
            return art.error();
        }
        return ExportPreview{.picture = art->frames.first(), .losses = {art->account()}};
    };
    Skin oneClip = skin;
    oneClip.clips = skin.clips.mid(documents.player().frame().clip, 1);
    return {
        Tr::tr("Pictures"),
        {{actions["export-motion-previews"], Tr::tr("Motion previews"),
          Tr::tr("One looping file for each clip, at its true timing."),
          previewOfClips(skin, {Tr::tr("A GIF has 256 colours and hard edges. A WebP loses nothing.")})},
         {actions["export-contact-sheet"], Tr::tr("Contact sheet"),
          Tr::tr("Every frame in one PNG, labelled, with its findings marked."), previewOfPicture(drawSheet)},
         {actions["export-report"], Tr::tr("Report"),
          Tr::tr("The findings, verdicts and notes with their pictures, as a web page or as Markdown."),
          previewOfPicture(drawSheet)},
         {actions["export-layers"], Tr::tr("This clip’s layers"),
          Tr::tr("An OpenRaster file, for Krita or GIMP."),
          previewOfClips(oneClip, {Tr::tr("The timing, and the other clips.")})},
         {actions["export-true-pixels"], Tr::tr("Pixel art at its true size"),
          Tr::tr("Finds the grid of enlarged pixel art, and writes a PNG with one pixel for each square."),
          snap}}};
}

ExportGroup stageDestinations(Workspace& workspace, const ActionRegistry& actions) {
    StageSession& stage = workspace.stage;
    if (stage.pack() == nullptr) {
        return {};
    }
    const StagePack pack = *stage.pack();
    const std::function<QImage()> drawOne = [pack, setup = stage.setup(), cast = castOf(workspace)] {
        return composeStage(pack, setup, cast(1).first(), {});
    };
    const auto drawLineUp = [pack, setup = stage.setup(), cast = castOf(workspace)] {
        const QList<Inspection> skins = cast(longestLineUp);
        return composeLineUp(pack, setup, skins, QList<FrameRef>(skins.size()));
    };
    const Previewer shot = previewOfPicture(
        stage.isReady() ? stage.snapshot() : drawOne,
        {Tr::tr("A GIF has 256 colours, and a video is compressed. A PNG or a WebP loses nothing.")});
    const QList<QAction*> options{actions["export-stage-doubled"], actions["export-stage-smooth"]};
    return {
        Tr::tr("The stage"),
        {{actions["export-stage"], Tr::tr("A still or a film"),
          Tr::tr("This frame, this clip or the story, as it is set up in the Stage layout."), shot, options},
         {actions["export-every-clip"], Tr::tr("Every clip"),
          Tr::tr("A file for each clip, on this scene and with its own prop."), shot, options},
         {actions["export-many-skins-on-this-stage"], Tr::tr("Each skin of a folder"),
          Tr::tr("A PNG like this for each skin."), previewOfPicture(drawOne), options.first(1)},
         {actions["export-line-up"], Tr::tr("A line-up"),
          Tr::tr("The skins of the gallery that is showing, or of a folder, together and with their names."),
          previewOfPicture(drawLineUp), options},
         {actions["export-board-of-props"], Tr::tr("The props"),
          Tr::tr("Every prop of the stage pack in one PNG."),
          previewOfPicture([pack] { return renderPropsBoard(pack); })}}};
}

} // namespace

void makeExportCommand(Workspace& workspace, const ActionRegistry& actions, QWidget* window) {
    QAction* command = makeAction(window, "export", Tr::tr("&Export…"), Glyph::Export, Qt::CTRL | Qt::Key_E);
    QObject::connect(command, &QAction::triggered, window, [=, &workspace, &actions] {
        const DocumentManager& documents = workspace.documents;
        ExportDialog dialog({skinDestinations(documents.baked(), actions),
                             pictureDestinations(workspace, actions), stageDestinations(workspace, actions)},
                            documents.player(), window);
        if (dialog.exec() == QDialog::Accepted) {
            dialog.chosen()->trigger();
        }
    });
}

} // namespace skinsmith
