#include "app/studio/recovery_offer.h"
#include "core/documents/recovery.h"
#include "core/formats/package/package_format.h"
#include "core/image/image_writer.h"
#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>
#include <QUndoView>

namespace skinsmith::test {

class StudioEditingTest : public QObject {
    Q_OBJECT

    static void dot(Artist& artist, QPoint pixel = {1, 1}) {
        artist.press(Qt::Key_B);
        artist.stroke({pixel});
    }

    static void answer(const Artist& artist, const QString& button) {
        QTRY_VERIFY_WITH_TIMEOUT(artist.window.findChild<QMessageBox*>() != nullptr, Artist::patienceMs);
        clickNamed(*artist.window.findChild<QMessageBox*>(), button);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void init() { QSettings().clear(); }

    void framesAreSelectedMovedAndTimedInTheStrip() {
        const Scratch scratch;
        Artist artist(scratch.writePackage("package"));
        const Skin before = artist.documents.skin();
        const auto geometry = [&] { return artist.strip()->stripGeometry(); };
        QTest::mouseClick(artist.strip(), Qt::LeftButton, {}, geometry().boxOf(1).center());
        QTest::mouseClick(artist.strip(), Qt::LeftButton, Qt::ShiftModifier, geometry().boxOf(3).center());
        QTest::mouseClick(artist.strip(), Qt::LeftButton, Qt::ControlModifier, geometry().boxOf(2).center());
        QCOMPARE(artist.documents.selectedSteps().indices, QList({1, 3}));

        dragThrough(artist.strip(), {geometry().gripOf(3).center(), geometry().boxOf(5).bottomRight()});
        QCOMPARE(artist.documents.selectedSteps().indices, QList({4, 5}));
        QCOMPARE(artist.documents.skin().frameAt({Idle, 4}).pixels(), before.frameAt({Idle, 1}).pixels());

        const QPoint edge = geometry().edgeOf(0).center();
        dragThrough(artist.strip(), {edge, edge - QPoint(geometry().boxOf(0).width() / 2, 0)});
        QCOMPARE(artist.documents.skin().clips[Idle].durationsMs(),
                 QList<double>({140, 110, 140, 320, 110, 140}));
        dragThrough(artist.strip(), {geometry().boxOf(0).center(), geometry().boxOf(4).center()});
        QCOMPARE(artist.steps(), 2);

        auto* history = childNamed<QUndoView>(artist.window, "History");
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(0, 0)).center());
        QCOMPARE(portraitOf(artist.documents.skin()), portraitOf(before));
    }

    void anySkinTakesLayersAndFramesAndOnlySavingAsks_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("within");
        QTest::addColumn<bool>("holdsFrames");
        QTest::newRow("pet") << "thunder-smith" << "" << false;
        QTest::newRow("package") << "thunder-smith-package" << "" << true;
        QTest::newRow("avatar") << "ember" << "" << true;
        QTest::newRow("sprite") << "meadow" << "/sprites/npc.goblin.yaml" << true;
    }

    void anySkinTakesLayersAndFramesAndOnlySavingAsks() {
        QFETCH(QString, sample);
        QFETCH(QString, within);
        QFETCH(bool, holdsFrames);
        const Scratch scratch;
        const QString path = copySample(scratch, sample, "skin") + within;
        const FileSet before = treeOf(scratch.path());
        Artist artist(path);
        const int steps = artist.documents.skin().clips[0].stepCount();
        artist.choose("New Layer");
        artist.press(Qt::Key_B);
        artist.useColour("#00ff00");
        artist.stroke({{12, 12}});
        artist.choose("Duplicate");
        QCOMPARE(artist.documents.project().layers.size(), 2);
        QCOMPARE(artist.documents.skin().clips[0].stepCount(), steps + 1);

        const auto saveAnswering = [&](const QString& answer) {
            Artist::withDialog([&] { artist.press(Qt::Key_S, Qt::ControlModifier); },
                               [&](QWidget& dialog) {
                                   VERIFY_CONTAINS(dialog.property("text").toString(), "the layers");
                                   QCOMPARE(dialog.property("text").toString().contains("its row holds"),
                                            !holdsFrames);
                                   clickNamed(dialog, answer);
                               });
        };
        saveAnswering("Cancel");
        QVERIFY(treeOf(scratch.path()) == before);
        saveAnswering("Flatten");
        QTRY_VERIFY_WITH_TIMEOUT(!artist.documents.current().isModified(), Artist::patienceMs);
        const Skin saved = inspectPath(path).skin;
        QCOMPARE(saved.frameAt({}).pixels().pixel(12, 12), 0xff00ff00);
        QCOMPARE(saved.clips[0].stepCount(), holdsFrames ? steps + 1 : steps);
        QCOMPARE(artist.documents.project().layers.size(), 1);

        // The layers are one undo away, and a project keeps them.
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.choose("Save as a Project…", {scratch.path("a.skinsmith")});
        const BakedProject kept = inspectPath(scratch.path("a.skinsmith"));
        QCOMPARE(kept.project.layers.size(), 2);
        QCOMPARE(portraitOf(kept.skin), portraitOf(artist.documents.skin()));
        QCOMPARE(kept.skin.clips[0].stepCount(), steps + 1);
    }

    void aClipIsAddedAndRenamedAndABadNameKeepsItsDialogOpen() {
        const Scratch scratch;
        Artist artist(copySample(scratch, "meadow", "meadow") + "/sprites/npc.goblin.yaml");
        const auto shown = [&] {
            return artist.documents.skin().clips[artist.documents.player().frame().clip].id;
        };
        Artist::withDialog([&] { artist.choose("Add a Clip…"); },
                           [](QWidget& dialog) { clickNamed(dialog, "Add"); });
        QCOMPARE(shown(), "walking");
        Artist::withDialog([&] { artist.press(Qt::Key_F2); },
                           [](QWidget& dialog) {
                               for (const char* name : {"idle", "patrol"}) {
                                   childNamed<QComboBox>(dialog, "Name")->setCurrentText(name);
                                   clickNamed(dialog, "Apply");
                               }
                           });
        QCOMPARE(shown(), "patrol");
        artist.choose("Remove the Clip");
        QVERIFY(!artist.documents.current().isModified());
        QCOMPARE(artist.steps(), 3);
    }

    void aFrameIsDerivedAndTheDetailsAreEdited() {
        const Scratch scratch;
        const QString path = scratch.writePet("moss");
        Artist artist(path);
        artist.press(Qt::Key_End);
        Artist::withDialog([&] { artist.choose("Derive from Another Frame…"); },
                           [](QWidget& dialog) {
                               childNamed<QSpinBox>(dialog, "Down")->setValue(-2);
                               clickNamed(dialog, "Derive");
                           });
        QCOMPARE(artist.pixels().copy(0, 0, 192, 200),
                 artist.documents.skin().frameAt({Idle, 4}).pixels().copy(0, 2, 192, 200));
        Artist::withDialog([&] { artist.choose("Skin Details…"); },
                           [](QWidget& dialog) {
                               QTest::keyClicks(childNamed<QLineEdit>(dialog, "Author"), "<b>Me");
                               clickNamed(dialog, "Apply");
                           });
        artist.save();
        QCOMPARE(inspectPath(path).skin.identity.author, "<b>Me");
    }

    void eachTabKeepsItsChangesAndClosingAsks() {
        const Scratch scratch;
        const QString first = scratch.write("first.png", cutOut());
        Artist artist(first);
        dot(artist);
        artist.open(scratch.write("second.png", cutOut()));
        const auto* tabs = childNamed<QTabBar>(artist.window, "Open skins");
        QCOMPARE(tabs->tabText(0), "first •");
        QCOMPARE(artist.steps(), 0);
        artist.open(first);
        QCOMPARE(tabs->count(), 2);
        QCOMPARE(artist.silhouette({1, 1, 1, 1}), QStringList{"#"});

        Artist::withDialog([&] { QVERIFY(!artist.window.close()); },
                           [](QWidget& dialog) { clickNamed(dialog, "Cancel"); });
        Artist::withDialog([&] { artist.press(Qt::Key_W, Qt::ControlModifier); },
                           [](QWidget& dialog) { clickNamed(dialog, "Save"); });
        QCOMPARE(qAlpha(pixelsOf(first).pixel(1, 1)), 255);
        dot(artist);
        Artist::withDialog([&] { artist.press(Qt::Key_W, Qt::ControlModifier); },
                           [](QWidget& dialog) { clickNamed(dialog, "Discard"); });
        QCOMPARE(pixelsOf(scratch.path("second.png")), cutOut());
        QVERIFY(!artist.documents.isOpen());
    }

    void tabsOfOneNameAreToldApart() {
        const Scratch scratch;
        Artist artist(scratch.write("old/art/fox.png", cutOut()));
        const auto* tabs = childNamed<QTabBar>(artist.window, "Open skins");
        artist.open(scratch.write("old/art/owl.png", cutOut()));
        QCOMPARE(tabs->tabText(0), "fox");
        artist.open(scratch.write("new/art/fox.png", cutOut()));
        QCOMPARE(tabs->tabText(0), "fox (old)");
        QCOMPARE(tabs->tabText(1), "owl");
        QCOMPARE(tabs->tabText(2), "fox (new)");
        artist.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(tabs->tabText(0), "fox");
    }

    void aChosenContractIsForItsOwnTabAndKind() {
        Artist artist(samplePath());
        artist.documents.chooseContract(smolForge());
        artist.open(meadowPath());
        QCOMPARE(artist.documents.contract().id, "flatland");
        artist.open(flawedSamplePath());
        artist.documents.chooseContract(codexPet());
        artist.documents.show(*artist.documents.all().first());
        QCOMPARE(artist.documents.chosenContract()->id, "smolforge");
    }

    void aSaveThatFailsKeepsTheSkinOpen() {
        const Scratch scratch;
        Artist artist(scratch.write("folder/a.png", cutOut()));
        dot(artist);
        QVERIFY(QFile::setPermissions(scratch.path("folder/a.png"), QFile::ReadOwner));
        Artist::withDialog([&] { QVERIFY(!artist.window.close()); },
                           [](QWidget& dialog) { clickNamed(dialog, "Save"); });
        // The disk is looked at again after a save, which must not take the message away.
        QVERIFY(QSignalSpy(&artist.documents, &DocumentManager::changed).wait(Artist::patienceMs));
        VERIFY_CONTAINS(artist.banner(), "a.png: Not written");
        QVERIFY(artist.documents.current().isModified());
    }

    void aSampleIsSavedAsACopyAndANewSkinOpensForDrawing() {
        const Scratch scratch;
        Artist artist(":/samples/ember");
        dot(artist);
        artist.choose("Save", {scratch.path("mine")});
        artist.waitUntilOpen();
        QCOMPARE(artist.documents.skin().entryPath, scratch.path("mine/avatar.json"));
        QCOMPARE(qAlpha(pixelsOf(scratch.path("mine/sheet.png")).pixel(1, 1)), 255);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.pixels().pixel(1, 1), 0U);
        artist.choose("New Skin Files…", {scratch.path("new")});
        QTRY_COMPARE_WITH_TIMEOUT(artist.documents.skin().format, &packageFormat(), Artist::patienceMs);
        QCOMPARE(artist.documents.all().size(), 2);
    }

    void aCleanSkinReloadsInPlaceAndAChangedOneAsks() {
        const Scratch scratch;
        const QString path = copySample(scratch, "ember", "ember");
        const QImage sheet = pixelsOf(path + "/sheet.png");
        const auto paintElsewhere = [&](QRgb colour) {
            QVERIFY(writeImage(path + "/sheet.png", painted(sheet, {0, 0, sheet.width(), 1}, colour)));
        };
        Artist artist(path);
        artist.documents.player().selectFrame({1, 2});
        artist.press(Qt::Key_3);
        paintElsewhere(0xff0000ff);
        QTRY_COMPARE(artist.pixels().pixel(0, 0), 0xff0000ff);
        QCOMPARE(artist.documents.player().frame(), (FrameRef{1, 2}));
        QCOMPARE(artist.canvas()->zoom(), 4);

        dot(artist);
        paintElsewhere(0xff00ff00);
        answer(artist, "Keep Mine");
        QCOMPARE(artist.pixels().pixel(0, 0), 0xff0000ff);
        paintElsewhere(0xffff0000);
        answer(artist, "Reload");
        QCOMPARE(artist.silhouette({1, 0, 1, 2}), QStringList({"#", "."}));
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.silhouette({1, 0, 1, 2}), QStringList({"#", "#"}));
    }

    /// The other half of the test below, in a process of its own.
    void drawsUntilItIsKilled() {
        if (qEnvironmentVariableIsSet("SKINSMITH_TEST_VICTIM")) {
            Artist artist(qEnvironmentVariable("SKINSMITH_TEST_VICTIM"));
            artist.press(Qt::Key_Home);
            artist.press(Qt::Key_N, Qt::AltModifier);
            for (int turn = 0; turn < 1000; ++turn) {
                dot(artist, {1, 1 + (turn % 20)});
                QTest::qWait(100);
            }
            QFAIL("It was not killed");
        }
        QSKIP("Only the next test runs this.");
    }

    void workIsOfferedAfterAKill() {
        const Scratch scratch;
        const QString path = copySample(scratch, "ember", "ember");
        const FileSet before = treeOf(path);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SKINSMITH_TEST_VICTIM", path);
        environment.insert("SKINSMITH_TEST_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"studio_editing_test", "drawsUntilItIsKilled"});
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(recoveryFolder()).entryList({"*.recovery"}).isEmpty(),
                                 Artist::patienceMs);
        QCOMPARE(abandonedRecoveryFiles(recoveryFolder()), QStringList());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        Artist artist(scratch.write("other.png", cutOut()));
        offerRecovery(artist.workspace, &artist.window);
        answer(artist, "Recover");
        QCOMPARE(artist.documents.skin().clips[0].stepCount(), 13);
        QCOMPARE(qAlpha(artist.documents.skin().frameAt({0, 1}).pixels().pixel(1, 1)), 255);
        QVERIFY(artist.documents.current().isModified() && treeOf(path) == before);
        QCOMPARE(abandonedRecoveryFiles(recoveryFolder()), QStringList());
    }
};

SKINSMITH_TEST(StudioEditingTest)

} // namespace skinsmith::test

#include "studio_editing_test.moc"
