#include "core/bake/bake.h"
#include "core/base/cores.h"
#include "core/documents/external_edit.h"
#include "core/edit/cel_edits.h"
#include "core/edit/frame_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/puppet_baking.h"
#include "core/edit/timeline_edits.h"
#include "core/files/path_watcher.h"
#include "core/files/zip_reader.h"
#include "core/formats/open_raster/open_raster.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/formats/saving.h"
#include "core/image/pixels.h"
#include "core/import/importer.h"
#include "core/import/project_import.h"
#include "core/puppet/pose_edits.h"
#include "core/rules/inspect.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/source_files.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace skinsmith::test {

/// Edits that once cost an artist some of their work.
class KeepingWorkTest : public QObject {
    Q_OBJECT

    static constexpr QRgb blue = 0xff0000ff;
    static constexpr QRgb red = 0xffff0000;

    static Project released(const QString& name) {
        return *decodeProject(bytesOf(sourcePath("tests/data/released-3fda8a5/" + name + ".skinsmith")), {});
    }
    static BakedProject inspected(const Project& project) { return bake(project, smolForge()); }
    static int layerNamed(const Project& project, const QString& name) {
        return std::ranges::find(project.layers, name, &Layer::name)->id;
    }
    static int frameOf(const Project& project, int clip, int step) {
        return project.clips[clip].steps[step].frame;
    }

    static void paint(Project& project, int frame, int layer, const QRect& area, QRgb colour) {
        QImage pixels = layerPixels(project, frame, layer);
        copyPixels(pixels, area.topLeft(), filledImage(area.size(), colour));
        setLayerPixels(project, frame, layer, pixels);
    }

    static int countOf(const QImage& picture, QRgb colour) {
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            count += static_cast<int>(std::ranges::count(rowOf(picture, y), colour));
        }
        return count;
    }

    /// A document whose first clip has been sent to another program.
    struct Sent {
        explicit Sent(const Project& project) : document(inspected(project), {}) {
            QVERIFY(edit->send(0));
            strip = decodeOpenRaster(*readZip(bytesOf(scratch.path("a.ora"))))->project;
        }
        void paintOutside(const QString& layer, const QRect& area, QRgb colour) {
            paint(strip, 1, layerNamed(strip, layer), area, colour);
        }
        void saveOutside() const {
            QSignalSpy taken(edit, &ExternalEdit::taken);
            scratch.write("a.ora", encodeOpenRaster(strip));
            QVERIFY(taken.wait(60'000));
        }

        Scratch scratch;
        Document document;
        ExternalEdit* edit = new ExternalEdit(document, scratch.path("a.ora"));
        Project strip;
    };

private slots:
    void pastedFramesLookTheSameAndOpenAgain_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("into");
        QTest::newRow("a puppet into a new project") << "svg-parts" << "";
        QTest::newRow("a puppet into another") << "svg-parts" << "posed";
        QTest::newRow("clipped layers and groups") << "layered" << "";
    }

    void pastedFramesLookTheSameAndOpenAgain() {
        QFETCH(QString, from);
        QFETCH(QString, into);
        const BakedProject source = bake(released(from));
        const BakedProject target =
            bake(into.isEmpty() ? blankProject(smolForge(), {"a", "A"}, 2) : released(into));
        const int waving = source.skin.poolIndexOf({1, 1});
        const Project pasted = *pasteFrames(target, {0}, {source.project, {source.frameIds[waving]}});
        const Project reopened = *decodeProject(*encodeProject(pasted, {}), {});
        QVERIFY(reopened == pasted);
        // A puppet is bent straight into its cell, but is pasted at its own size, so that is what is
        // compared.
        Project plain = source.project;
        if (plain.puppet) {
            bakePuppet(plain);
        }
        QVERIFY(largestGap(bake(reopened).skin.frames[0].pixels(),
                           bake(plain).skin.frames[waving].pixels()) <= 2);
    }

    void aProjectThatWouldNotOpenReplacesNoFile() {
        const Scratch scratch;
        Project project = released("layered");
        const QString path = scratch.write("a.skinsmith", *encodeProject(project, {}));
        const QByteArray good = bytesOf(path);
        project.layers.first().parent = 77;
        VERIFY_CONTAINS(saveProjectCopy({}, project, path).error().message, "would not open again");
        QCOMPARE(bytesOf(path), good);
    }

    void tooManyLargeFramesAreRefusedAtOnce() {
        Project project = blankProject(smolForge(), {"a", "A"});
        while (project.frames.size() < 250) {
            project.clips.first().steps.append({project.addFrame({}), 100});
        }
        FileSet files = *readZip(*encodeProject(project, {}));
        QVERIFY(readProjectEntries(files, {}));
        files[projectManifest].replace("[192, 208]", "[1024, 1024]");
        QCOMPARE(readProjectEntries(files, {}).error().kind, ReadFailure::Kind::TooLarge);
    }

    void aLackOfMemoryOnAnotherCoreReachesTheCaller() {
        QVERIFY_THROWS_EXCEPTION(
            std::bad_alloc, forEachAcrossCores(QList<int>(64), [](int /*item*/) { throw std::bad_alloc(); }));
    }

    void strokesMadeHereAndElsewhereAreMerged() {
        Sent sent(released("layered"));
        Project here = sent.document.project();
        const int body = layerNamed(here, "Body");
        paint(here, frameOf(here, 0, 0), body, {10, 10, 4, 4}, red);
        QVERIFY(sent.document.change("Stroke", here));
        QSignalSpy conflicted(sent.edit, &ExternalEdit::conflicted);
        sent.paintOutside("Body", {12, 10, 8, 4}, blue);
        sent.saveOutside();
        const auto pixels = [&] { return layerPixels(sent.document.project(), frameOf(here, 0, 0), body); };
        QCOMPARE(std::pair(countOf(pixels(), red), countOf(pixels(), blue)), std::pair(16, 24));
        QCOMPARE(conflicted.first().first().toInt(), 8);
        QVERIFY(sent.edit->takeConflicts());
        QCOMPARE(std::pair(countOf(pixels(), red), countOf(pixels(), blue)), std::pair(8, 32));
    }

    void aPuppetsPartGathersOutsidePaintFromEveryFrame() {
        const Project puppet = released("posed");
        Sent sent(puppet);
        const int width = DrawingArea(puppet, puppet.frames[frameOf(puppet, 0, 0)]).size.width();
        sent.paintOutside("body", {200, 260, 4, 4}, red);
        sent.paintOutside("body", {width + 220, 260, 4, 4}, blue);
        sent.saveOutside();
        const QImage part =
            layerPixels(sent.document.project(), frameOf(puppet, 2, 0), layerNamed(puppet, "body"));
        QCOMPARE(std::pair(countOf(part, red), countOf(part, blue)), std::pair(16, 16));
    }

    void aReferenceIsNotExportedWithTheLayers() {
        const Project strip = *layeredStripOf(released("layered"), 0);
        QCOMPARE(std::ranges::count(strip.layers, "Photo", &Layer::name), 0);
        QCOMPARE(std::ranges::count(strip.layers, "Body", &Layer::name), 1);
    }

    void changingAnImportKeepsTheArtistsFrames() {
        Document document(inspected(released("imported")), {});
        const auto importAgain = [&](const QList<int>& picks) {
            RawArt art = *rememberedArtOf(document.project(), 0);
            art.clips[0].picks = picks;
            QVERIFY(document.change("Import", importInto(document.baked(), art, {})->after.project));
        };
        const auto blueSteps = [&] {
            QList<bool> steps;
            for (const Step& step : document.skin().clips[0].steps) {
                steps.append(countOf(document.skin().frames[step.frame].pixels(), blue) > 0);
            }
            return steps;
        };
        QVERIFY(applyTo(document, insertSteps(document.baked(), {0, {1}}, NewSteps::Blank)));
        Project drawn = document.project();
        const int layer = addPaintLayer(drawn, 0);
        paint(drawn, frameOf(drawn, 0, 2), layer, {40, 40, 20, 20}, blue);
        paint(drawn, frameOf(drawn, 0, 6), layer, {40, 40, 20, 20}, blue);
        QVERIFY(document.change("Draw", drawn));
        importAgain({});
        QCOMPARE(blueSteps(), QList({false, false, true, false, false, false, true}));
        QVERIFY(applyTo(document, removeSteps(document.baked(), {0, {0}})));
        importAgain({});
        QCOMPARE(blueSteps(), QList({false, true, false, false, false, true}));
        importAgain({0, 1, 2});
        QCOMPARE(blueSteps(), QList({false, false, true, false, true}));
    }

    void importingAgainKeepsPaintOnAHiddenLayer() {
        const auto importedAgain = [](const Project& project) {
            return importInto(inspected(project), *rememberedArtOf(project, 0), {})->after;
        };
        Project project = importedAgain(released("imported")).project;
        QCOMPARE(importedAgain(project).project.layers.size(), project.layers.size());

        paint(project, frameOf(project, 0, 1), project.clips[0].source.value().layer, {40, 40, 20, 20}, blue);
        const BakedProject after = importedAgain(project);
        QCOMPARE(countOf(after.skin.frameAt({0, 1}).pixels(), blue), 0);
        const int kept = layerNamed(after.project, "Before import 1");
        QCOMPARE(countOf(layerPixels(after.project, frameOf(after.project, 0, 1), kept), blue), 400);
        QVERIFY(!after.project.frames[frameOf(after.project, 0, 0)].cels.contains(kept));
    }

    void energyKeepsHandPosesAndPaint() {
        Project project = released("posed");
        constexpr int waving = 2;
        const int frame = frameOf(project, waving, 0);
        actMotion(project, smolForge(), waving, project.clips[waving].motion, 1);
        Project untouched = project;
        Pose pose = project.frames[frame].pose.value();
        pose.bones["head"].turn += 20;
        setPose(project, frame, pose);
        const int eye = layerNamed(project, "eye-1");
        unlinkCel(project, frame, eye);
        project.frames[frame].cels[eye] = {
            project.addCel(Cel::cropped(filledImage({4, 4}, blue), {100, 60}))};
        for (Project* each : {&project, &untouched}) {
            actMotion(*each, smolForge(), waving, each->clips[waving].motion, 0.5);
        }
        QCOMPARE(project.frames[frame].pose.value().bones["head"].turn,
                 untouched.frames[frame].pose.value().bones["head"].turn + 20);
        QCOMPARE(countOf(layerPixels(project, frame, eye), blue), 16);
    }

    void partsMergeOnlyWhereTheyMoveAsOne() {
        Project project = released("posed");
        const Project before = project;
        VERIFY_CONTAINS(mergeDown(project, layerNamed(project, "head")).error().message, "tear");
        QVERIFY(project == before);

        const int frame = frameOf(project, 0, 0);
        const int stripe = addPaintLayer(project, layerNamed(project, "arm-1"));
        paint(project, frame, stripe, {150, 240, 12, 12}, blue);
        hangOnBone(project, stripe, frame, "arm-1");
        const Skin apart = bake(project).skin;
        const int merged = *mergeDown(project, stripe);
        QCOMPARE(project.usesOf(project.layer(merged)->drawings.first()), project.frames.size());
        for (int index = 0; index < apart.frames.size(); ++index) {
            const int count = countOf(apart.frames[index].pixels(), blue);
            QVERIFY(std::abs(countOf(bake(project).skin.frames[index].pixels(), blue) - count) <= 4);
        }
    }

    void aWatchOutlivesItsFolderBeingReplaced() {
        const Scratch scratch;
        const QString file = scratch.write("skins/moss/pet.json", QByteArray("1"));
        PathWatcher watcher;
        watcher.watch({file});
        QSignalSpy changed(&watcher, &PathWatcher::changed);
        scratch.write("new/moss/pet.json", QByteArray("22"));
        QVERIFY(QDir(scratch.path()).rename("skins", "old") && QDir(scratch.path()).rename("new", "skins"));
        QVERIFY(changed.wait(60'000));
    }
};

SKINSMITH_TEST(KeepingWorkTest)

} // namespace skinsmith::test

#include "keeping_work_test.moc"
