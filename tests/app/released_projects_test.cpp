#include "core/documents/recovery.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/formats/repository.h"
#include "core/import/project_import.h"
#include "core/match/colour_set.h"
#include "core/model/bake_info.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/motion.h"
#include "core/puppet/pose_edits.h"
#include "core/puppet/rig_edits.h"
#include "core/stage/stage_setup.h"
#include "tests/support/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

/// Opens what commit 3fda8a5 wrote or read. The files stand for users' own, so they are never regenerated.
class ReleasedProjectsTest : public QObject {
    Q_OBJECT

    static QString released(const QString& name) { return sourcePath("tests/data/released-3fda8a5/" + name); }

    static Project projectNamed(const QString& name) {
        return *decodeProject(bytesOf(released(name + ".skinsmith")), released({}));
    }

    static Layer layerNamed(const Project& project, const QString& name) {
        const auto found = std::ranges::find(project.layers, name, &Layer::name);
        return found == project.layers.end() ? Layer() : *found;
    }

    static int largestGapBetween(const QImage& one, const QImage& other) {
        int largest = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                largest = std::max({largest, colourGap(one.pixel(x, y), other.pixel(x, y)),
                                    std::abs(qAlpha(one.pixel(x, y)) - qAlpha(other.pixel(x, y)))});
            }
        }
        return largest;
    }

    /// A puppet's weights are on a grid now, and it is resampled once, so its edges may differ a little.
    static double shareThatDiffers(const QImage& one, const QImage& other) {
        constexpr int plainGap = 48;
        int art = 0;
        int differing = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                art += qAlpha(other.pixel(x, y)) > 0 ? 1 : 0;
                differing += visibleGap(one.pixel(x, y), other.pixel(x, y)) > plainGap ? 1 : 0;
            }
        }
        return 1.0 * differing / std::max(1, art);
    }

    /// That release baked each clip to one row of a picture.
    static void compareWithBaked(const Skin& skin, const QString& name) {
        const QImage baked = pixelsOf(released("baked/" + name + ".webp"));
        const QSize cell = skin.frameSize;
        QCOMPARE(skin.clipCount() * cell.height(), baked.height());
        for (int clip = 0; clip < skin.clipCount(); ++clip) {
            for (int step = 0; step < skin.clips[clip].stepCount(); ++step) {
                const QImage& now = skin.frameAt({clip, step}).pixels();
                const QImage then = baked.copy({QPoint(step * cell.width(), clip * cell.height()), cell});
                if (skin.bakeInfo->puppet) {
                    QCOMPARE_LE(shareThatDiffers(now, then), 0.005);
                } else {
                    // Qt divides by alpha with an instruction that processors round differently.
                    QCOMPARE_LE(largestGapBetween(now, then), 1);
                }
            }
        }
    }

private slots:
    void aProjectLooksAsItDidAndSurvivesASave_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"layered", "imported", "repaired", "posed", "svg-parts"}) {
            QTest::newRow(name) << name;
        }
    }

    void aProjectLooksAsItDidAndSurvivesASave() {
        QFETCH(QString, name);
        compareWithBaked(inspectPath(released(name + ".skinsmith")).skin, name);
        const Project project = projectNamed(name);
        QVERIFY(*decodeProject(*encodeProject(project, released({})), released({})) == project);
    }

    void layersKeepTheirSettings() {
        const Project project = projectNamed("layered");
        QCOMPARE(project.identity,
                 SkinIdentity({"layered", "Layered", "A test figure", "1.2.0", "Skinsmith", "MIT"}));
        const Layer shade = layerNamed(project, "Shade");
        QVERIFY(shade.isClipped && shade.locksAlpha && shade.blend == BlendMode::Multiply);
        QCOMPARE(shade.opacityPercent, 60);
        QCOMPARE(project.usesOf(project.frames.first().cels[shade.id].cel), 6);
        QVERIFY(layerNamed(project, "Hat").carry);
        QCOMPARE(layerNamed(project, "Hat").parent, layerNamed(project, "Clothes").id);
        QVERIFY(layerNamed(project, "Clothes").isLocked);
        QVERIFY(!layerNamed(project, "Sketch").isVisible);
        QCOMPARE(layerNamed(project, "Photo").kind, Layer::Kind::Reference);

        const ProjectClip& waving = project.clips[1];
        QCOMPARE(waving.steps[1].durationMs, 333);
        QCOMPARE(waving.steps.first().frame, waving.steps.last().frame);
        QCOMPARE(std::tuple(waving.playback, waving.fallback, waving.poster),
                 std::tuple(Playback::Once, "idle", 1));
        QCOMPARE(project.mouth, QRect(88, 74, 16, 6));
        QCOMPARE(project.badgeMark, BadgeMark({"idle", 0, {84, 100, 24, 24}}));
        QCOMPARE(project.licenceFiles, FileSet({{"LICENSE", "MIT\n"}}));
        QCOMPARE(project.otherFiles, FileSet({{"notes.txt", "Kept.\n"}}));
        VERIFY_CONTAINS(project.otherKeys, "north");
        VERIFY_CONTAINS(layerNamed(project, "Body").otherKeys, "tint");
        QCOMPARE(project.exports, QList<ExportTarget>({{"pet", released("layered-pet")}}));
    }

    void anImportKeepsItsSourceAndItsChoices() {
        const Project project = projectNamed("imported");
        const RawClip raw = rememberedArtOf(project, 0)->clips.first();
        QCOMPARE(raw.pictures.first().pixels.size(), QSize(900, 200));
        QCOMPARE(raw.cuts, QList({150, 300, 450, 600, 750}));
        QCOMPARE(project.clips[0].source.value().adjustment.scale, 0.9);
    }

    void aRepairKeepsThePixelsThatItStartedFrom() {
        const Project project = projectNamed("repaired");
        const ProjectFrame frame = project.frames.first();
        QVERIFY(!frame.fringeKeys.isEmpty() && frame.tuckedInto && frame.placement.scale != 1);
        const QImage original = project.cels[frame.cels.first().cel].image.pixels();
        QCOMPARE(original.pixel(0, original.height() / 2), 0xffe020e0);
    }

    void aPuppetKeepsItsPartsAndPoses() {
        const Project project = projectNamed("posed");
        QVERIFY(project.puppet.value().canBeCutAgain());
        QCOMPARE(layerNamed(project, "Hat").bone, "head");
        QCOMPARE(layerNamed(project, "eye-1").drawings.size(), 13);
        QCOMPARE(project.clips[0].energy, 1.25);
        const QList<Step>& waving = project.clips[2].steps;
        const Pose key = project.frames[waving[1].frame].pose.value();
        QCOMPARE(std::tuple(key.easing, key.look, key.bones["arm-1"].order),
                 std::tuple(Easing::Linear, QPointF(0.5, -0.3), 2));
        QVERIFY(!project.frames[waving[2].frame].pose.value().easing);
        QVERIFY(projectNamed("svg-parts").cels.first().image.encoded().contains("<svg"));
    }

    void aPuppetCanBeRiggedAgain_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("cut") << "posed";
        QTest::newRow("drawn as layers") << "svg-parts";
    }

    void aPuppetCanBeRiggedAgain() {
        QFETCH(QString, name);
        Project project = projectNamed(name);
        const BakedProject before = bake(project);
        const RigEditor editor(puppetToRig(project));
        const int arm = editor.puppet().bonesOf(BoneRole::Arm).first();
        rerig(project, before.contract,
              editor.withJointAt(arm, Joint::First, editor.puppet().bones[arm].joint + QPointF(1, 1)));
        QCOMPARE(project.layers.size(), before.project.layers.size());
        QCOMPARE(project.puppet->canBeCutAgain(), before.project.puppet->canBeCutAgain());
        QCOMPARE_LE(shareThatDiffers(bake(project).skin.frameAt({0, 0}).pixels(),
                                     before.skin.frameAt({0, 0}).pixels()),
                    0.02);
    }

    void theJointsFileAndTheMotionAreRead() {
        const Puppet puppet = *readJoints(released("joints.yaml"), *cutOutFigure(drawnBiped()));
        const Puppet then = projectNamed("posed").puppet.value();
        QCOMPARE(puppet.bones.size(), then.bones.size());
        for (const Bone& bone : then.bones) {
            const Bone now = puppet.bones.value(puppet.indexOf(bone.name));
            QCOMPARE(std::tuple(now.role, now.joint, now.tip, now.parent),
                     std::tuple(bone.role, bone.joint, bone.tip, bone.parent));
        }
        const Motion motion = readMotions(released("motion.yaml"))->first();
        QCOMPARE(motion.name, "my-wave");
        QCOMPARE(motion.keys.size(), 4);
        QCOMPARE(motion.keys.first().cues[Slot::Arm].aim, 112);
    }

    void thePresetAndItsPackDrawTheSameStage() {
        const StageSetup setup = readStagePreset(released("yard.json"))->setup;
        QCOMPARE(setup.story, Story({{"waving", 1.5, PropChoice::fromText("none"), "Hello"}, {"idle"}}));
        const Scratch scratch;
        const QString picture = scratch.path("yard.png");
        const ProgramRun run = runCli(
            {"stage", released("layered.skinsmith"), "--preset", released("yard.json"), "-o", picture});
        QCOMPARE(run.status, 0);
        QCOMPARE(pixelsOf(picture), pixelsOf(released("baked/yard.png")));
    }

    void theRepositorySettingsKeepEveryKey() {
        const Repository gallery = repositoryOf(released("gallery"))->value();
        QCOMPARE(gallery.contract.value().id, "codex-pet");
        QVERIFY(gallery.holds(released("gallery/pets/moss")) && !gallery.holds(released("gallery/other")));
        QVERIFY(gallery.ignores(released("gallery/pets/_old/pet.json")));
        QVERIFY(gallery.ignores(released("gallery/drafts/moss")));
        QVERIFY(!gallery.ignores(released("gallery/pets/moss")));
        QCOMPARE(gallery.reviewFolder, "reviews");
        QCOMPARE(gallery.mostBytes, 3'000'000);
        QCOMPARE(gallery.requiredFiles, QStringList({"pet.json", "submission.json"}));
        QCOMPARE(gallery.allowedFiles, QStringList({"spritesheet.*", "README.md"}));
        QVERIFY(gallery.idMatchesFolder && gallery.refusesDuplicates);
    }

    void theRecoveryFileHoldsTheUnsavedStroke() {
        const Project recovered = readRecoveryFile(released("layered.recovery"))->project.value();
        QCOMPARE(recovered.layers, projectNamed("layered").layers);
        const Cel body = recovered.cels[recovered.frames.first().cels[layerNamed(recovered, "Body").id].cel];
        QCOMPARE(body.image.pixels().pixel(QPoint(190, 210) - body.corner), 0xff123456);
    }

    // Its layers list drawings that belong to the project which its frames were pasted from.
    void aProjectWithPastedPuppetFramesOpens() {
        compareWithBaked(inspectPath(released("pasted.skinsmith")).skin, "pasted");
        const Project recovered = readRecoveryFile(released("pasted.recovery"))->project.value();
        compareWithBaked(bake(recovered).skin, "pasted");
    }
};

SKINSMITH_TEST(ReleasedProjectsTest)

} // namespace skinsmith::test

#include "released_projects_test.moc"
