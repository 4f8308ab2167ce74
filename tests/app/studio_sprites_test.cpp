#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "widgets/catalog/catalog_model.h"
#include "widgets/stage/stage_inspector.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QSpinBox>

namespace skinsmith::test {

class StudioSpritesTest : public QObject {
    Q_OBJECT

    static QListView* sheetsOf(const StudioDriver& studio) {
        return childNamed<QListView>(studio.window, "Sheets");
    }

    static QStringList rowsOf(const QListView* list) {
        QStringList rows;
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            rows.append(list->model()->index(row, 0).data().toString());
        }
        return rows;
    }

    static void clickSheet(StudioDriver& studio, const QString& id) {
        QListView* list = sheetsOf(studio);
        const QModelIndex index = list->model()->index(static_cast<int>(rowsOf(list).indexOf(id)), 0);
        list->scrollTo(index);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
        studio.waitUntilOpen();
    }

    static QString clipOf(const StudioDriver& studio) {
        return studio.documents.skin().clips[studio.documents.player().frame().clip].id;
    }

private slots:
    void init() { QSettings().clear(); }

    void theBrowserListsSearchesAndOpensSheets() {
        StudioDriver studio;
        QVERIFY(!sheetsOf(studio)->isVisible());
        QListView* list = sheetsOf(studio);
        const QAbstractItemModelTester tester(list->model());
        studio.choose("Open the Sample Sprite Catalog");
        studio.waitUntilOpen();
        QVERIFY(list->isVisible());
        QCOMPARE(studio.window.size(), QSize(1280, 720));
        QCOMPARE(list->currentIndex().data(), "npc.goblin");
        QCOMPARE(rowsOf(list).first(3), QStringList({"manifest.yaml", "Terrain", "terrain.dirt"}));
        clickSheet(studio, "hero");
        QCOMPARE(studio.documents.skin().frameSize, QSize(32, 32));

        QTest::keyClicks(childNamed<QLineEdit>(studio.window, "Search the sheets"), "OPEN build");
        QCOMPARE(rowsOf(list), QStringList({"Buildings", "building.door"}));
        QTest::keyClick(childNamed<QLineEdit>(studio.window, "Search the sheets"), Qt::Key_Return);
        studio.waitUntilOpen();
        QCOMPARE(clipOf(studio), "closed");
        studio.open(meadowPath() + "/terrain.grass.yaml");
        QCOMPARE(list->currentIndex().data(), "terrain.grass");
        studio.open(samplePath());
        QVERIFY(!list->isVisible());
    }

    void aBrokenSheetShowsItsFindingsAndStaysOpenThroughAReload() {
        TestCatalog catalog;
        catalog.replace("terrain.sand.yaml", "kind: terrain", "kind: a: b");
        StudioDriver studio;
        studio.open(catalog.path());
        clickSheet(studio, "terrain.sand");
        QCOMPARE(linesOf(studio.documents.findings()), QStringList{"manifest.syntax error"});
        QTRY_COMPARE(sheetsOf(studio)->currentIndex().data(Qt::AccessibleDescriptionRole), "1 error");
        catalog.replace("terrain.sand.yaml", "a: b", "terrain");
        studio.press(Qt::Key_F5);
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.skin().frames.first().pixels(), noiseTile());
        QTRY_COMPARE(sheetsOf(studio)->currentIndex().data(Qt::AccessibleDescriptionRole), "no findings");
    }

    void aStateGoesToItsModeAndSaysWhy() {
        StudioDriver studio;
        studio.open(meadowPath());
        auto* states = childNamed<QComboBox>(
            *childNamed<QLabel>(studio.window, "What is drawn")->parentWidget(), "State");
        for (int step = states->findText("pursue"); step > 0; --step) {
            QTest::keyClick(states, Qt::Key_Down);
        }
        QCOMPARE(clipOf(studio), "chase");
        VERIFY_CONTAINS(childNamed<QLabel>(studio.window, "What is drawn")->text(),
                        "“chase” is another name for “pursue”");
        clickNamed(studio.window, "Wind-up");
        QCOMPARE(clipOf(studio), "telegraph");
        studio.press(Qt::Key_PageUp);
        VERIFY_CONTAINS(childNamed<QLabel>(studio.window, "What is drawn")->text(),
                        "“combat” draws “combat”");
        clickNamed(studio.window, "Copy snippet");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(),
                        "tile_id: npc.goblin\nsprite_modes:\n  idle: idle\n  alert: alert\n");
    }

    void chosenContentIsCheckedAndRemembered() {
        TestCatalog catalog;
        catalog.content("a.yaml", "tile_id: npc.slime\nsprite_modes: {idle: doze}\n");
        StudioDriver studio;
        studio.open(catalog.path());
        studio.choose("Choose the Content Folder…", {catalog.contentPath()});
        studio.waitUntilOpen();
        QCOMPARE(linesOf(studio.documents.findings()), QStringList{"content.mapping error"});
        QCOMPARE(runCli({"validate", catalog.path()}).status, 1);
    }

    void theMapThatIsSetUpIsTheOneThatItsPresetExports() {
        const Scratch folder;
        StudioDriver studio;
        studio.open(meadowPath());
        studio.press(Qt::Key_3, Qt::ControlModifier);
        clickSheet(studio, "terrain.water");
        clickNamed(studio.window, "Offset by half a tile");
        QTest::keyClick(childNamed<QSpinBox>(*studio.window.findChild<StageInspector*>(), "Stretch"),
                        Qt::Key_Up);
        QCOMPARE(studio.workspace.stage.setup().map, (MapSetup{.stretch = 101, .offset = true}));
        studio.choose("Export the Stage…", {folder.path("window.png")});
        studio.choose("Save the Set-up as a Preset…", {folder.path("preset.json")});
        studio.waitForWorkers();
        QCOMPARE(runCli({"stage", meadowPath() + "/terrain.water.yaml", "--preset",
                         folder.path("preset.json"), "-o", folder.path("cli.png")})
                     .status,
                 0);
        QCOMPARE(pixelsOf(folder.path("window.png")), pixelsOf(folder.path("cli.png")));
    }

    void aNewSheetOpensInItsNewCatalog() {
        const Scratch folder;
        StudioDriver studio;
        studio.choose("New Sheet…", {folder.path("made")});
        QTRY_COMPARE(studio.documents.skin().identity.id, "npc.new");
        studio.choose("Split a Strip or Grid…", {folder.write("strip.png", cutOut()), folder.path("made")});
        QTRY_COMPARE(studio.documents.skin().frames.first().pixels(), cutOut());
        QCOMPARE(rowsOf(sheetsOf(studio)), QStringList({"manifest.yaml", "NPCs", "npc.new"}));
    }
};

SKINSMITH_TEST(StudioSpritesTest)

} // namespace skinsmith::test

#include "studio_sprites_test.moc"
