#include "core/documents/disk_watcher.h"
#include "core/documents/document_manager.h"
#include "core/documents/recovery.h"
#include "core/documents/source_watcher.h"
#include "core/edit/timeline_edits.h"
#include "core/formats/skin_format.h"
#include "core/import/source_link.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>

namespace skinsmith::test {

/// What other programs do to an open skin's files.
class DiskChangesTest : public QObject {
    Q_OBJECT

    static void dot(Document& document) {
        QVERIFY(paintFrames(document,
                            {{0, painted(document.skin().frames[0].pixels(), {1, 1, 1, 1}, 0xff010203)}}));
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
        Document document(inspectPath(path), path);
        dot(document);
        QVERIFY(!editsTheYaml || applyTo(document, setDuration(document.baked(), {0, {0}}, 100)));
        const QStringList mine = portraitOf(document.skin());
        const RecoveredWork work{.files = filesOf(document.skin()), .unsaved = document.unsavedFiles()};

        spoil(catalog, QTest::currentDataTag());
        const BakedProject disk = openAgain(document.skin(), document.inspection().contract, {});
        QCOMPARE(portraitOf(withProject(disk, work.over(disk)).skin), mine);
        document.refresh(disk, Document::Keep::Mine);
        QCOMPARE(portraitOf(document.skin()), mine);
        QVERIFY(document.isModified());
        QVERIFY(saveNow(document) && !document.isModified());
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
        Document document(inspectPath(path), path);
        const QSignalSpy waiting(new DiskWatcher(document), &DiskWatcher::waiting);
        if (isEdited) {
            dot(document);
        }
        QVERIFY(QFile::remove(path + "/source/skin.json"));
        QTRY_COMPARE(waiting.count(), 1);
        QVERIFY(document.isModified() && saveNow(document));
        QCOMPARE(bytesOf(path + "/source/skin.json"), manifest);
        QCOMPARE(portraitOf(inspectPath(path).skin), portraitOf(document.skin()));
    }

    void aSheetThatLostItsFilesKeepsItsTab() {
        const TestCatalog catalog;
        DocumentManager documents;
        documents.open(catalog.path());
        QTRY_VERIFY(documents.hasSkin());
        new DiskWatcher(documents.current());
        QVERIFY(QDir(catalog.path("cells/npc")).removeRecursively());
        QTRY_VERIFY(documents.current().isModified());
        documents.openPart(catalog.path("terrain.sand.yaml"));
        QTRY_COMPARE(documents.skin().identity.id, "terrain.sand");
        QCOMPARE(documents.all().size(), 2);
    }

    void reloadingGoesOnAfterTheFolderWasAway() {
        const Scratch scratch;
        const QString path = scratch.write("art/tiles/tile.png", noiseTile(1));
        Document document(inspectPath(path), path);
        const QSignalSpy waiting(new DiskWatcher(document), &DiskWatcher::waiting);
        QVERIFY(QDir(scratch.path("art")).removeRecursively());
        QTRY_COMPARE(waiting.count(), 1);
        for (const quint32 seed : {2, 3}) {
            scratch.write("art/tiles/tile.png", noiseTile(seed));
            QTRY_COMPARE(document.skin().frames[0].pixels(), noiseTile(seed));
            QVERIFY(!document.isModified());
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
        Document document(inspectPath(path), path);
        QVERIFY(rememberLink(document.skin().entryPath, SourceLink{source, {{"idle", "idle"}}}));
        (new SourceWatcher(document))->relink();
        scratch.write("art/packed.png", painted(frame, {12, 16, 1, 1}, 0xff00ff00));
        QTRY_COMPARE(document.skin().frameAt({}).pixels().pixel(12, 16), 0xff00ff00);
    }
};

SKINSMITH_TEST(DiskChangesTest)

} // namespace skinsmith::test

#include "disk_changes_test.moc"
