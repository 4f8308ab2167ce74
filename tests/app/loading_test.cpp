#include "core/contracts/contract_reader.h"
#include "core/model/look.h"
#include "tests/app/artist.h"
#include "tests/support/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTableWidget>

namespace skinsmith::test {

class LoadingTest : public QObject {
    Q_OBJECT

    static QStringList refusalsOf(const QString& path, BuiltInContract runtime = BuiltInContract::OpenPets) {
        return linesOf(inspectPath(path, builtInContract(runtime)).runtimeRefusals());
    }

    static void verifyLoadsEverywhere(const QString& path) {
        using enum BuiltInContract;
        for (const BuiltInContract runtime : {CodexPet, OpenPets, ClawdOnDesk, HatchPet}) {
            QCOMPARE(refusalsOf(path, runtime), QStringList());
        }
    }

    static QByteArray manifestWith(const QByteArray& from, const QByteArray& to) {
        return json(QByteArray("{'id': 'imp', 'displayName': 'Imp', 'description': 'Small.', "
                               "'spritesheetPath': 'spritesheet.webp'}")
                        .replace(from, to));
    }

private slots:
    void openPetsAsksMoreOfAManifest_data() {
        QTest::addColumn<QByteArray>("manifest");
        QTest::addColumn<bool>("loads");
        QTest::newRow("sound") << manifestWith("Imp", "Imp") << true;
        QTest::newRow("longest name") << manifestWith("Imp", QByteArray(80, 'a')) << true;
        QTest::newRow("longer name") << manifestWith("Imp", QByteArray(81, 'a')) << false;
        QTest::newRow("blank description") << manifestWith("Small.", " ") << false;
        QTest::newRow("capital") << manifestWith("'imp'", "'Imp'") << false;
        QTest::newRow("another folder") << manifestWith("'imp'", "'elf'") << false;
        QTest::newRow("version 1 key") << manifestWith("{", "{'spriteVersionNumber': 1, ") << false;
    }

    void openPetsAsksMoreOfAManifest() {
        QFETCH(QByteArray, manifest);
        QFETCH(bool, loads);
        const Scratch scratch;
        const QString pet = scratch.writePet("imp", manifest);
        QCOMPARE(refusalsOf(pet), loads ? QStringList() : QStringList{"manifest.runtime error"});
        QCOMPARE(refusalsOf(pet, BuiltInContract::CodexPet), QStringList());
    }

    void aNewPetLoadsEverywhereAndSoDoesItsVersion1Copy() {
        const Scratch scratch;
        QCOMPARE(
            runCli({"animate", scratch.write("a.png", drawnBiped()), "--look", "-o", scratch.path("imp")})
                .status,
            0);
        verifyLoadsEverywhere(scratch.path("imp"));
        QCOMPARE(runCli({"convert", scratch.path("imp"), "--to", "pet", "--id", "elf", "--version-1-copy",
                         "-o", scratch.path("elf")})
                     .status,
                 0);
        verifyLoadsEverywhere(scratch.path("elf"));
        verifyLoadsEverywhere(scratch.path("elf-v1"));
        QCOMPARE(pixelsOf(scratch.path("elf/spritesheet.webp")).height(), 2288);
        QCOMPARE(pixelsOf(scratch.path("elf-v1/spritesheet.webp")).height(), 1872);
    }

    void theTableSaysWhatStopsAPetAndItsExportMendsThat() {
        const Scratch scratch;
        scratch.write("old/sheet.png", TestAtlas(2).paint(Idle, 6, {0, 0, 192, 208}, 0).image());
        scratch.write(
            "old/pet.json",
            json("{'id': 'Imp', 'spritesheetPath': 'sheet.png', 'spriteVersionNumber': 2, 'mine': 1}"));
        QCOMPARE(refusalsOf(scratch.path("old"), BuiltInContract::HatchPet),
                 QStringList{"atlas.neutral error"});
        Artist artist(scratch.path("old"));
        QStringList verdicts;
        QTimer reader;
        connect(&reader, &QTimer::timeout, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (const auto* table = dialog != nullptr ? dialog->findChild<QTableWidget*>() : nullptr) {
                for (int row = 0; row < table->rowCount(); ++row) {
                    verdicts.append(table->item(row, 1)->text().mid(2));
                }
                VERIFY_CONTAINS(table->item(3, 2)->text(), "description");
                clickNamed(*dialog, "Export a Pet…");
            } else if (auto* output = qobject_cast<OutputDialog*>(dialog)) {
                output->setPath(scratch.path("imp"));
                reader.stop();
                output->accept();
            }
        });
        reader.start(20);
        artist.choose("Where It Loads…");
        QVERIFY(artist.takeOutcome().didWork());
        QCOMPARE(verdicts, QStringList({"Yes", "No", "No", "No", "Yes", "No"}));
        verifyLoadsEverywhere(scratch.path("imp"));
        VERIFY_CONTAINS(bytesOf(scratch.path("imp/pet.json")), "mine");
    }

    void aProjectIsAskedForItsCreditsOnce() {
        const Scratch scratch;
        Artist artist;
        artist.choose("Open the Sample Puppet");
        QTRY_VERIFY_WITH_TIMEOUT(artist.documents.baked().hasOwnFile(), Artist::patienceMs);
        artist.choose("Make the Look Poses");
        for (const int fields : {5, 1}) {
            Artist::withDialog([&] { artist.choose("Export as a Pet…"); },
                               [&](QWidget& dialog) {
                                   QCOMPARE(dialog.findChildren<QLineEdit*>().size(), fields);
                                   if (fields > 1) {
                                       QTest::keyClicks(childNamed<QLineEdit>(dialog, "Author"), "Us");
                                       clickNamed(dialog, "Also write a version 1 copy, for terminals");
                                   }
                                   auto* path = childNamed<QLineEdit>(dialog, "Write to");
                                   path->setText(scratch.path(fields > 1 ? "thunder-smith" : "other"));
                                   QTest::keyClick(path, Qt::Key_Return);
                               });
            QVERIFY(artist.takeOutcome().didWork());
        }
        verifyLoadsEverywhere(scratch.path("thunder-smith"));
        verifyLoadsEverywhere(scratch.path("thunder-smith-v1"));
        QVERIFY(!lookClipOf(inspectPath(scratch.path("thunder-smith-v1")).skin));
        QVERIFY(inspectPath(scratch.path("other")).skin.identity.author.endsWith("Us"));
    }
};

SKINSMITH_TEST(LoadingTest)

} // namespace skinsmith::test

#include "loading_test.moc"
