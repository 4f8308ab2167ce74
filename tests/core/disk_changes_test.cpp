#include "core/document/disk_watcher.h"
#include "core/document/document.h"
#include "core/document/recovery.h"
#include "core/edit/arrangement.h"
#include "core/edit/timeline_edits.h"
#include "core/import/source_link.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

/// What other programs do to an open skin's files.
class DiskChangesTest : public QObject {
    Q_OBJECT

    static void dot(WorkingCopy& copy) {
        QVERIFY(copy.changePixels("Dot",
                                  {{0, painted(copy.skin().frames[0].pixels(), {1, 1, 1, 1}, 0xff010203)}}));
    }

    static void spoil(TestCatalog& catalog, const QString& change) {
        if (change.contains("rename")) {
            for (const QByteArray frame : {"0", "1"}) {
                QVERIFY(QFile::rename(catalog.path("cells/npc/slime_idle_" + frame + ".png"),
                                      catalog.path("cells/npc/rest_" + frame + ".png")));
                catalog.replace("npc.slime.yaml", "slime_idle_" + frame, "rest_" + frame);
            }
        } else if (change.contains("drop")) {
            catalog.replace("npc.slime.yaml", "      - path: cells/npc/slime_idle_0.png\n", "");
        } else if (change.contains("YAML")) {
            QVERIFY(QFile::remove(catalog.path("npc.slime.yaml")));
        } else {
            QVERIFY(QDir(catalog.path()).removeRecursively());
        }
    }

private slots:
    void keepingMineKeepsAWholeSkin_data() {
        QTest::addColumn<bool>("editsTheYaml");
        for (const QByteArray change :
             {"delete the YAML", "rename the cells", "drop the cell", "delete the catalog"}) {
            QTest::newRow(change) << false;
            QTest::newRow(change + ", with a new rate") << true;
        }
    }

    void keepingMineKeepsAWholeSkin() {
        QFETCH(bool, editsTheYaml);
        TestCatalog catalog;
        const QString path = catalog.path("npc.slime.yaml");
        WorkingCopy copy(inspectPath(path), path);
        dot(copy);
        QVERIFY(!editsTheYaml ||
                rearrange(copy, 0, Ability::FrameRate, "Rate", [](Arrangement& /*all*/, Clip& clip) {
                    clip.steps[0].durationMs = clip.steps[1].durationMs = 100;
                }));
        const QStringList mine = portraitOf(copy.skin());
        const RecoveredWork work{.files = filesOf(copy.skin()), .unsaved = copy.unsavedFiles().names()};

        spoil(catalog, QTest::currentDataTag());
        const Inspection disk = inspectAgain(copy.skin(), copy.inspection().contract, {});
        QCOMPARE(portraitOf(rereadSkin(disk.skin, work.over(disk.skin))), mine);
        copy.refresh(disk, WorkingCopy::Keep::Mine);
        QCOMPARE(portraitOf(copy.skin()), mine);
        QVERIFY(copy.isModified());
        QVERIFY(saveNow(copy) && !copy.isModified());
        QCOMPARE(portraitOf(inspectPath(path).skin), mine);
    }

    void aDeletedManifestIsPutBack_data() {
        QTest::addColumn<bool>("isEdited");
        QTest::newRow("edited") << true;
        QTest::newRow("only looked at") << false;
    }

    void aDeletedManifestIsPutBack() {
        QFETCH(bool, isEdited);
        const Scratch scratch;
        const QString path = scratch.writePackage("package");
        const QByteArray manifest = bytesOf(path + "/source/skin.json");
        WorkingCopy copy(inspectPath(path), path);
        const QSignalSpy waiting(new DiskWatcher(copy), &DiskWatcher::waiting);
        if (isEdited) {
            dot(copy);
        }
        QVERIFY(QFile::remove(path + "/source/skin.json"));
        QTRY_COMPARE(waiting.count(), 1);
        QVERIFY(copy.isModified() && saveNow(copy));
        QCOMPARE(bytesOf(path + "/source/skin.json"), manifest);
        QCOMPARE(portraitOf(inspectPath(path).skin), portraitOf(copy.skin()));
    }

    void aSheetThatLostItsFilesKeepsItsTab() {
        const TestCatalog catalog;
        Document document;
        document.open(catalog.path());
        QTRY_VERIFY(document.hasSkin());
        new DiskWatcher(document.copy());
        QVERIFY(QDir(catalog.path("cells/npc")).removeRecursively());
        QTRY_VERIFY(document.copy().isModified());
        document.openPart(catalog.path("terrain.sand.yaml"));
        QTRY_COMPARE(document.skin().identity.id, "terrain.sand");
        QCOMPARE(document.copies().size(), 2);
    }

    void reloadingGoesOnAfterTheFolderWasAway() {
        const Scratch scratch;
        const QString path = scratch.write("art/tiles/tile.png", noiseTile(1));
        WorkingCopy copy(inspectPath(path), path);
        const QSignalSpy waiting(new DiskWatcher(copy), &DiskWatcher::waiting);
        QVERIFY(QDir(scratch.path("art")).removeRecursively());
        QTRY_COMPARE(waiting.count(), 1);
        for (const quint32 seed : {2, 3}) {
            scratch.write("art/tiles/tile.png", noiseTile(seed));
            QTRY_COMPARE(copy.skin().frames[0].pixels(), noiseTile(seed));
            QVERIFY(!copy.isModified());
        }
    }

    void aLinkedExportIsWatchedThroughTheImageThatItNames() {
        const Scratch scratch;
        const QString path = copySample(scratch, "ember", "ember");
        const QImage frame = cutOut({}, 24);
        scratch.write("art/packed.png", frame);
        const QString source =
            scratch.write("art/idle.json", json("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 24, 'h': 24}, "
                                                "'duration': 100}], 'meta': {'image': 'packed.png'}}"));
        WorkingCopy copy(inspectPath(path), path);
        QVERIFY(rememberLink(copy.skin().entryPath, SourceLink{source, {{"idle", "idle"}}}));
        (new SourceWatcher(copy))->relink();
        scratch.write("art/packed.png", painted(frame, {12, 16, 1, 1}, 0xff00ff00));
        QTRY_COMPARE(copy.skin().frameAt({}).pixels().pixel(12, 16), 0xff00ff00);
    }
};

SKINSMITH_TEST(DiskChangesTest)

} // namespace skinsmith::test

#include "disk_changes_test.moc"
