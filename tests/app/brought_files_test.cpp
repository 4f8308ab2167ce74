#include "core/files/files.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/zips.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>

#include <filesystem>

namespace skinsmith::test {

class BroughtFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_clean;
    QStringList m_expected;

    /// Of a faulty skin, so that a result with nothing read in it cannot pass for the same.
    static QStringList rulesIn(const QString& path) {
        QStringList lines;
        for (const QJsonValue result : runCli({"validate", "--json", path}).json()["results"].toArray()) {
            for (const QJsonValue finding : result["findings"].toArray()) {
                lines.append(finding["rule"].toString() + ' ' + finding["clip"].toString());
            }
        }
        return lines;
    }

    QString copyAs(const QString& folder, const QByteArray& manifest,
                   const QString& image = "spritesheet.webp") const {
        m_scratch.write(folder + '/' + image, bytesOf(m_clean + "/spritesheet.webp"));
        m_scratch.write(folder + "/pet.json", json(manifest));
        return m_scratch.path(folder);
    }

    static ProgramRun runInOneGigabyte(const QStringList& arguments) {
#ifdef __SANITIZE_ADDRESS__
        // The sanitizer itself reserves terabytes.
        return runCli(arguments);
#else
        return runProgram("/bin/sh", QStringList{"-c", R"(ulimit -v 1048576; exec "$0" "$@")",
                                                 programPath("skinsmith-cli")} +
                                         arguments);
#endif
    }

private slots:
    void initTestCase() {
        m_scratch.write("clean/spritesheet.webp", TestAtlas().dot(Idle, 7, {9, 9}, 0xffff0000).image());
        m_clean = QFileInfo(m_scratch.write("clean/pet.json",
                                            json("{'id': 'a', 'spritesheetPath': 'spritesheet.webp'}")))
                      .path();
        m_expected = rulesIn(m_clean);
        QVERIFY(m_expected.contains("atlas.unused-cell idle"));
    }

    void aZipGivesTheFoldersResult_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("prefix");
        QTest::newRow("flat") << "flat.zip" << QByteArray();
        QTest::newRow("wrapped twice") << "my pet.ZIP" << QByteArray("download/my pet/");
        QTest::newRow("backslashes") << "windows.zip" << QByteArray("pet\\");
        QTest::newRow("UTF-8") << "米粉.zip" << QByteArray("米粉/");
        QTest::newRow("GBK") << "gbk.zip" << QByteArray("\xc3\xd7\xb7\xdb/");
    }

    void aZipGivesTheFoldersResult() {
        QFETCH(QString, name);
        QFETCH(QByteArray, prefix);
        const QString zip =
            m_scratch.write(name, zipOf(zipItemsOf(m_clean, prefix) +
                                        QList<ZipItem>{{"__MACOSX/" + prefix + "._spritesheet.webp", "fork"},
                                                       {prefix + "._a.png", "fork"}}));
        QCOMPARE(rulesIn(zip), m_expected);
        QCOMPARE(runCli({"validate", "--json", zip})
                     .json()["results"]
                     .toArray()
                     .first()
                     .toObject()["path"]
                     .toString(),
                 zip);
    }

    void aZipsNamesComeFromUnicodeWhereItHasAny() {
        const auto validate = [&](const QString& name, const ZipItem& sheet) {
            const QByteArray manifest = json("{'spritesheetPath': '" + name.toUtf8() + "'}");
            return runCli(
                {"validate", m_scratch.write(name + ".zip", zipOf({{"pet.json", manifest}, sheet}))});
        };
        const QByteArray sheet = encodePng(TestAtlas().image());
        const ProgramRun field = validate("кот.png", {"\xaa\xae\xe2.png", sheet, {}, "кот.png"});
        QCOMPARE(field.status, 0);
        QVERIFY(!field.out.contains("not Unicode"));
        const ProgramRun gbk = validate("米粉.png", {"\xc3\xd7\xb7\xdb.png", sheet});
        QCOMPARE(gbk.status, 0);
        VERIFY_CONTAINS(gbk.out, "not Unicode, and were read as GBK");
        VERIFY_CONTAINS(validate("café.png", {"caf\x82.png", sheet}).out,
                        "not Unicode, and were read as CP437");
    }

    void aZipIsUnpackedOnlyWhileItIsInUse() {
        m_scratch.write("held/a.zip", zipOf(zipItemsOf(m_clean)));
        m_scratch.write("held/b.zip", zipOf(zipItemsOf(m_clean)));
        const QList<SkinLocation> found = *findSkins(m_scratch.path("held"));
        QVERIFY(!isPresent(found[0].entry) && !isPresent(found[1].entry));
        {
            const Inspection first = inspect(found[0]);
            QVERIFY(first.skin.hasFrames() && isPresent(found[0].entry) && !isPresent(found[1].entry));
        }
        QVERIFY(!isPresent(found[0].entry));
    }

    void whatAKilledRunUnpackedIsSweptAway() {
        const QString temporary = m_scratch.path("tmp");
        const QString zip = m_scratch.write("swept.zip", zipOf(zipItemsOf(m_clean)));
        QVERIFY(QDir(temporary).mkpath("skinsmith-unzipped-killed/1/a") &&
                QDir(temporary).mkpath("skinsmith-unzipped-living/1/a"));
        QLockFile living(temporary + "/skinsmith-unzipped-living/lock");
        QVERIFY(living.tryLock());
        // The same lock, but of a process that has ended.
        const QByteArray ended = runProgram("/bin/sh", {"-c", "echo $$"}).out.trimmed().toUtf8();
        const QByteArray lock = bytesOf(living.fileName());
        QVERIFY(QFile::rename(m_scratch.write("lock", ended + lock.mid(lock.indexOf('\n'))),
                              temporary + "/skinsmith-unzipped-killed/lock"));
        QCOMPARE(
            runProgram("/usr/bin/env", {"TMPDIR=" + temporary, programPath("skinsmith-cli"), "validate", zip})
                .status,
            1);
        QCOMPARE(QDir(temporary).entryList({"skinsmith-*"}), QStringList{"skinsmith-unzipped-living"});
    }

    void aSkinWhoseNameIsNotUtf8IsNamedAndFails() {
        const Scratch scratch;
        const auto misname = [&](const QString& name) {
            const std::string path = scratch.path(name).toStdString();
            std::filesystem::rename(path, path + "\xe9");
        };
        scratch.writePet("sound");
        scratch.write("notes/a.txt", QByteArray("a"));
        misname("notes");
        QCOMPARE(runCli({"validate", scratch.path()}).status, 0);
        scratch.writePet("caf");
        misname("caf");
        const ProgramRun run = runCli({"validate", scratch.path()});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "caf\uFFFD");
        VERIFY_CONTAINS(run.out, "not UTF-8");
    }

    void anImportPastALimitIsRefused() {
        const auto refusalOf = [&](const QString& source) {
            const ProgramRun run = runInOneGigabyte({"import", source, "-o", m_scratch.path("imported")});
            return run.status == 1 && !isPresent(m_scratch.path("imported")) ? run.out + run.err : QString();
        };
        const auto specks = [&](int count, int height) {
            QImage strip = blankImage({count * 4, height});
            for (int y = 0; y < height; y += 3) {
                for (int x = 0; x < strip.width(); x += 4) {
                    strip.setPixel(x, y, 0xff203040);
                }
            }
            return m_scratch.write("idle.png", strip);
        };
        VERIFY_CONTAINS(refusalOf(specks(1025, 1)),
                        "1025 poses or frames, and the limit for one import is 1024");
        m_scratch.write("dust/idle.png", bytesOf(specks(4000, 900)));
        VERIFY_CONTAINS(refusalOf(m_scratch.path("dust")), "too many specks");

        QImage large(8000, 8000, QImage::Format_Mono);
        large.fill(0);
        const QByteArray bytes = encodePng(large);
        for (const char* name : {"idle", "waving", "jumping", "failed", "review"}) {
            m_scratch.write(QString("large/%1.png").arg(name), bytes);
        }
        VERIFY_CONTAINS(refusalOf(m_scratch.path("large")), "over 256 megapixels");
    }

    void aZipOfManyAndAFolderOfZipsNameEach() {
        const QString zip =
            m_scratch.write("many.zip", zipOf(zipItemsOf(m_clean, "one/") + zipItemsOf(m_clean, "two/")));
        VERIFY_CONTAINS(runCli({"validate", zip}).out, zip + "/two ");
        m_scratch.write("inbox/a.zip", zipOf(zipItemsOf(m_clean)));
        m_scratch.write("inbox/b.zip", zipOf({{"notes.txt", "hello"}}));
        QCOMPARE(rulesIn(m_scratch.path("inbox")), m_expected + QStringList{"file.unreadable "});
        m_scratch.write("inbox/later/c.zip", zipOf(zipItemsOf(m_clean)));
        QCOMPARE(rulesIn(m_scratch.path("inbox")), m_expected + QStringList{"file.unreadable "} + m_expected);
    }

    void aZipBesideOtherSkinsCountsIfItHoldsOne() {
        const QString pet = m_scratch.writePet("mixed/pet");
        m_scratch.write("mixed/notes.zip", zipOf({{"picture.png", "hello"}}));
        QCOMPARE(runCli({"validate", "--json", m_scratch.path("mixed")}).json()["results"].toArray().size(),
                 1);
        m_scratch.write("mixed/later/sent.ZIP", zipOf(zipItemsOf(m_clean, "sent/")));
        QCOMPARE(rulesIn(m_scratch.path("mixed")), m_expected + rulesIn(pet));
        QCOMPARE(runCli({"info", m_scratch.path("mixed")}).status, 0);
    }

    void aBadZipIsAFindingThatNamesItsCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("parent") << zipOf({{"a/../../../escaped.png", "x"}}) << "has a “..” part";
        QTest::newRow("parent, Windows") << zipOf({{"..\\escaped.png", "x"}}) << "has a “..” part";
        QTest::newRow("absolute") << zipOf({{m_scratch.path("escaped.png").toUtf8(), "x"}}) << "is absolute";
        QTest::newRow("twice") << zipOf({{"a.png", "x"}, {"./a.png", "y"}}) << "two entries";
        QTest::newRow("cut short") << zipOf({{"a.png", "x"}}).chopped(9) << "damaged";
        QTest::newRow("larger than it says") << zipOf({{"a.png", QByteArray(1 << 20, 0), 9}}) << "damaged";
        QTest::newRow("empty") << QByteArray() << "empty";
    }

    void aBadZipIsAFindingThatNamesItsCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const ProgramRun run = runCli({"validate", m_scratch.write("bad.zip", bytes)});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "file.unreadable");
        VERIFY_CONTAINS(run.out, cause);
        QVERIFY(!QFile::exists(m_scratch.path("escaped.png")));
    }

    void nothingIsWrittenIntoAZip() {
        const QString zip =
            m_scratch.write("package.zip", zipOf(zipItemsOf(m_scratch.writePackage("package"))));
        const ProgramRun run = runCli({"build", zip});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, zip + ": Not written: it is in a zip");
        QCOMPARE(runCli({"convert", zip, "--to", "pet", "-o", m_scratch.path("unzipped")}).status, 0);
    }

    void namesAndLineEndsMakeNoDifference() {
        QCOMPARE(rulesIn(copyAs("我的 宠物", "{'id': 'a', 'spritesheetPath': '图 集.webp'}", "图 集.webp")),
                 m_expected);
        QCOMPARE(
            rulesIn(copyAs("upper", "{\r\n'id': 'a',\r\n'spritesheetPath': 'A.WEBP'\r\n}\r\n", "A.WEBP")),
            m_expected);
        m_scratch.write("bare/ATLAS.WEBP", bytesOf(m_clean + "/spritesheet.webp"));
        QCOMPARE(rulesIn(m_scratch.path("bare")), rulesIn(m_clean + "/spritesheet.webp"));
    }

    void whatTheRuntimeWouldRefuseIsNamed() {
        QCOMPARE(rulesIn(copyAs("bom", "\xef\xbb\xbf{'id': 'a'}")),
                 QStringList{"manifest.bom "} + m_expected);
        VERIFY_CONTAINS(
            runCli({"validate", copyAs("slash", "{'spritesheetPath': 'art\\\\a.webp'}", "art/a.webp")}).out,
            "backslash");
        VERIFY_CONTAINS(runCli({"validate", copyAs("case", "{}", "Spritesheet.WEBP")}).out,
                        "There is a “Spritesheet.WEBP”");
    }

    void eachLimitRefusesWithinAGigabyte_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto png = [&](const char* size) {
            return bytesOf(m_scratch.write("dot.png", TestAtlas().strip(Waving)))
                .replace(16, 8, QByteArray::fromHex(size));
        };
        QByteArray aliases = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        QList<ZipItem> many;
        for (int index = 1; index <= 10'001; ++index) {
            aliases += index < 12 ? QString("a%1: &a%1 [%2]\n")
                                        .arg(index)
                                        .arg(QString("*a%1, ").arg(index - 1).repeated(9))
                                        .toUtf8()
                                  : QByteArray();
            many.append({QByteArray::number(index), {}});
        }
        QTest::newRow("a side") << "a.png" << png("00004001 00000001");
        QTest::newRow("megapixels") << "a.png" << png("00001f41 00001f40");
        QTest::newRow("a file") << "huge.png" << QByteArray();
        QTest::newRow("a manifest") << "pet.json" << "{" + QByteArray(4 << 20, ' ') + "}";
        QTest::newRow("JSON's depth") << "pet.json" << QByteArray(1 << 20, '[');
        QTest::newRow("YAML's depth")
            << "a.yaml" << "a: " + QByteArray(1 << 20, '[') + QByteArray(1 << 20, ']');
        QTest::newRow("brackets never closed") << "a.yaml" << QByteArray(4 << 20, '[');
        QTest::newRow("one endless bracket") << "a.yaml" << '[' + QByteArray("1,").repeated(2'000'000);
        QTest::newRow("aliases") << "a.yaml" << aliases;
        QTest::newRow("a zip's entries") << "a.zip" << zipOf(many);
        QTest::newRow("a zip's size") << "a.zip"
                                      << zipOf({{"a", "x", 250 << 20},
                                                {"b", "x", 250 << 20},
                                                {"c", "x", 250 << 20},
                                                {"d", "x", 250 << 20},
                                                {"e", "x", 25 << 20}});
        QTest::newRow("a file in a zip") << "a.zip" << zipOf({{"a.png", "x", (256 << 20) + 1}});
    }

    void eachLimitRefusesWithinAGigabyte() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const QString path = m_scratch.write("limit/" + name, bytes);
        QVERIFY(!bytes.isEmpty() || QFile::resize(path, (256 << 20) + 1));
        const ProgramRun run = runInOneGigabyte({"validate", path});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "file.limit");
    }
};

SKINSMITH_TEST(BroughtFilesTest)

} // namespace skinsmith::test

#include "brought_files_test.moc"
