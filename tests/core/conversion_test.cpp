#include "core/formats/atlas/atlas_format.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/package/package_format.h"
#include "core/formats/pet/pet_format.h"
#include "core/packaging/conversion.h"
#include "core/packaging/install.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace skinsmith::test {

class ConversionTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonAt(const QString& path) { return QJsonDocument::fromJson(bytesOf(path)).object(); }

    /// Soft alpha and hidden colour all over the used cells: what a careless round trip would change.
    static QImage noisyAtlas() {
        QRandomGenerator random(21);
        TestAtlas atlas;
        for (int speck = 0; speck < 4000; ++speck) {
            const int row = random.bounded(9);
            const QRgb colour = random.generate() & (speck % 2 == 0 ? 0x00ffffff : 0xffffffff);
            atlas.dot(row, random.bounded(TestAtlas::frameCountOf(row)),
                      {random.bounded(192), random.bounded(208)}, colour);
        }
        return atlas.image();
    }

    static Outcome convert(const QString& from, const SkinFormat* target, const QString& to,
                           bool force = false) {
        const std::optional<Contract> contract =
            target == &packageFormat() ? std::optional(smolForge()) : std::nullopt;
        return convertSkin(inspectPath(from, contract), {.target = target, .output = to, .force = force});
    }

private slots:
    void everyFormatGivesBackTheSamePixels() {
        const Scratch scratch;
        const QImage original = noisyAtlas();
        QString from = scratch.write("first.png", original);

        int hop = 0;
        for (const char* id : {"package", "atlas", "pet", "package", "package", "pet", "pet", "atlas"}) {
            const SkinFormat* target = formatWithId(id);
            const QString to = scratch.path(
                QString("hop%1%2").arg(++hop).arg(target->has(Capability::OneImage) ? ".webp" : ""));
            QCOMPARE(convert(from, target, to).kind, Outcome::Kind::Done);
            QCOMPARE(inspectPath(to).skin.format, target);
            QVERIFY(!target->has(Capability::OneImage) || pixelsOf(to) == original);
            from = to;
        }
    }

    void anExportRecordsWhatItDid() {
        const Scratch scratch;
        const QString pet = scratch.writePet(
            "pet",
            json("{'id': 'moss', 'author': 'Ann', 'license': 'MIT', 'spriteVersionNumber': 2, 'tags': []}"),
            2);
        const Outcome outcome = exportPackage(
            inspectPath(pet, smolForge()),
            {.output = scratch.path("out"), .identity = {.author = "Bo", .sourceRevision = "abc1"}});
        QCOMPARE(outcome.kind, Outcome::Kind::Done);
        const SkinIdentity identity = inspectPath(scratch.path("out")).skin.identity;
        QCOMPARE(QStringList({identity.id, identity.author, identity.licence, identity.sourceRevision}),
                 QStringList({"moss", "Bo", "MIT", "abc1"}));
        QVERIFY(!identity.rightsConfirmed);

        const QJsonObject report = jsonAt(scratch.path("out/export-report.json"));
        QCOMPARE(report["source"]["sha256"].toString(), sha256Of(bytesOf(pet + "/spritesheet.webp")));
        QCOMPARE(report["source"]["revision"].toString(), "abc1");
        QCOMPARE(report["rows"][7].toObject(), QJsonObject({{"row", 7},
                                                            {"clip", "running"},
                                                            {"action", "work"},
                                                            {"frames", 6},
                                                            {"strip", "source/strips/work.v01.png"}}));
        QCOMPARE(report["profileGaps"]["game"].toArray().size(), 6);
        QCOMPARE(report["leftOut"][0]["name"].toString(), "look");
        QCOMPARE(report["leftOut"][1]["name"].toString(), "tags");
        QCOMPARE(outcome.details.size(), 3);
        VERIFY_CONTAINS(outcome.details.join('\n'), "declares “Ann”");
    }

    void noLicenceIsInvented() {
        const Scratch scratch;
        scratch.write("LICENSE", QByteArray("of something else"));
        QVERIFY(convert(scratch.write("bare.png", TestAtlas().image()), &packageFormat(), scratch.path("out"))
                    .didWork());
        QVERIFY(!jsonAt(scratch.path("out/source/skin.json")).contains("license") &&
                !QFile::exists(scratch.path("out/source/LICENSE")));

        const QString pet = scratch.writePet("pet");
        scratch.write("pet/LICENSE.md", QByteArray("the owner's words"));
        QVERIFY(convert(pet, &packageFormat(), scratch.path("kept")).didWork());
        QCOMPARE(bytesOf(scratch.path("kept/source/LICENSE.md")), "the owner's words");
    }

    void aFaultyAtlasIsExportedAndAnUncroppableOneIsNot() {
        const Scratch scratch;
        const QString faulty = scratch.write(
            "faulty.png",
            TestAtlas().dot(Idle, 0, {1, 1}, 0xff000000).pose(Waving, 5, TestAtlas::body).image());
        const Outcome outcome = exportPackage(inspectPath(faulty), {.output = scratch.path("out")});
        QCOMPARE(outcome.kind, Outcome::Kind::ErrorsFound);
        QCOMPARE(outcome.details, {"Left out: the art in waving unused cell 5."});
        QCOMPARE(jsonAt(scratch.path("out/export-report.json"))["findings"].toArray().size(), 2);

        const QString half = scratch.write("half.png", TestAtlas().image().scaled(768, 936));
        const Outcome refusal = exportPackage(inspectPath(half), {.output = scratch.path("none")});
        QCOMPARE(refusal.kind, Outcome::Kind::Refused);
        QCOMPARE(linesOf(refusal.findings), {"atlas.size error"});
        QVERIFY(!QFile::exists(scratch.path("none")));
    }

    void aReviewThatStaysBehindIsNamed() {
        const Scratch scratch;
        Inspection source = inspectPath(scratch.write("a.png", TestAtlas().image()));
        source.skin.review.notes.append(ReviewNote{.clip = "idle", .text = "Blink"});
        QCOMPARE(exportPackage(source, {.output = scratch.path("out")}).details,
                 {"Left out: the verdicts, notes and waivers in a.skinsmith.json."});
    }

    void aCopiedPackageSaysThatItHasErrors() {
        const Scratch scratch;
        const QString package = scratch.writePackage("moss");
        QCOMPARE(copyPackage(inspectPath(package), {.output = scratch.path("sound")}).kind,
                 Outcome::Kind::Done);
        scratch.write("moss/source/strips/wave.png",
                      TestAtlas().dot(Waving, 0, {2, 90}, 0xff000000).strip(Waving));
        QCOMPARE(copyPackage(inspectPath(package), {.output = scratch.path("flawed")}).kind,
                 Outcome::Kind::ErrorsFound);
    }

    void anEditedExportIsNotOverwritten() {
        const Scratch scratch;
        const QString out = scratch.path("out");
        QVERIFY(convert(scratch.write("a.png", TestAtlas().image()), &packageFormat(), out).didWork());
        const QString atlas = scratch.write("a.png", noisyAtlas());
        QVERIFY(convert(atlas, &packageFormat(), out).didWork());

        scratch.write("out/source/strips/wave.v01.png", TestAtlas().strip(Idle));
        scratch.write("out/source/sketch.ase", QByteArray("mine"));
        const FileSet edited = treeOf(out);
        QCOMPARE(convert(atlas, &packageFormat(), out).kind, Outcome::Kind::InTheWay);
        QCOMPARE(treeOf(out), edited);
        QVERIFY(convert(atlas, &packageFormat(), out, true).didWork());
        QCOMPARE(pixelsOf(out + "/source/strips/wave.v01.png").width(), 4 * 192);
        QCOMPARE(bytesOf(out + "/source/sketch.ase"), "mine");
    }

    void anotherSkinNeedsForceAndLeavesNoLicenceBehind() {
        const Scratch scratch;
        const QString out = scratch.path("out");
        QVERIFY(
            convert(scratch.writePet("moss", json("{'license': 'MIT'}")), &packageFormat(), out).didWork());
        VERIFY_CONTAINS(bytesOf(out + "/source/LICENSE"), "MIT");
        const QString fern = scratch.writePet("fern");
        VERIFY_CONTAINS(convert(fern, &packageFormat(), out).summary, "another skin, “moss”");
        QVERIFY(convert(fern, &packageFormat(), out, true).didWork());
        QVERIFY(!QFile::exists(out + "/source/LICENSE"));

        const QString art = scratch.write("art.png", noisyAtlas());
        QCOMPARE(convert(fern, &atlasFormat(), art).kind, Outcome::Kind::InTheWay);
        QCOMPARE(pixelsOf(art), noisyAtlas());
    }

    void aNewLicenceIsNotTheConfirmedOne() {
        const Scratch scratch;
        const QString root = scratch.writePackage("moss");
        scratch.write("moss/source/LICENSE", QByteArray("the owner's words"));
        const Outcome outcome =
            convertSkin(inspectPath(root), {.output = scratch.path("out"), .identity = {.licence = "MIT"}});
        QVERIFY(!inspectPath(scratch.path("out")).skin.identity.rightsConfirmed);
        VERIFY_CONTAINS(outcome.details.value(0), "agrees with “MIT”");
        QVERIFY(convertSkin(inspectPath(root),
                            {.output = scratch.path("same"), .identity = {.licence = "CC0-1.0"}})
                    .details.isEmpty());
        QVERIFY(inspectPath(scratch.path("same")).skin.identity.rightsConfirmed);
    }

    void aMisreadManifestFailsTheConversion() {
        const Scratch scratch;
        const QString root = scratch.writePackage("moss", "'variant'", "'playback': 'Loop', 'variant'");
        QCOMPARE(convert(root, &petFormat(), scratch.path("pet")).kind, Outcome::Kind::ErrorsFound);
    }

    void strangersFoldersAndInputsNeedForce() {
        const Scratch scratch;
        const QString atlas = scratch.write("theirs/a.png", TestAtlas().image());
        const QString foreign =
            scratch.writePackage("foreign", "'schema': 'skinsmith.skin/1'", "'schema': 'theirs/4'");
        const FileSet before = treeOf(scratch.path());
        QCOMPARE(convert(atlas, &petFormat(), scratch.path("theirs")).kind, Outcome::Kind::InTheWay);
        QCOMPARE(convert(atlas, &atlasFormat(), atlas).kind, Outcome::Kind::InTheWay);
        QCOMPARE(convert(foreign, &packageFormat(), foreign).kind, Outcome::Kind::InTheWay);
        QCOMPARE(treeOf(scratch.path()), before);
    }

    void whatAnAtlasCannotHoldIsNamed() {
        const Scratch scratch;
        const QString root = scratch.writePackage(
            "moss",
            "'wave': [{'variant': 'v01', 'strip': 'strips/wave.png', 'durationsMs': [140, 140, 140, 280]}]",
            "'wave': [{'variant': 'a', 'strip': 'strips/wait.png', 'durationsMs': [9, 9, 9, 9, 9, 9], "
            "'playback': 'once'},"
            "{'variant': 'b', 'strip': 'strips/wave.png', 'durationsMs': [9, 9, 9, 9]}]");
        for (const char* other : {"LICENSE", "sketches/a.png", "sketches/b.png"}) {
            scratch.write(QString("moss/source/") + other, QByteArray("words"));
        }
        const Outcome outcome = convert(root, &atlasFormat(), scratch.path("a.png"));
        QCOMPARE(outcome.kind, Outcome::Kind::Done);
        QCOMPARE(
            outcome.details,
            QStringList(
                {"Left out: the end of wave.a, which has 6 frames where an atlas holds 4.",
                 "Left out: wave.a: its frame durations, way of playing, since an atlas’s timing is fixed.",
                 "Left out: wave.b, which has no row in an atlas.",
                 ("Left out: from skin.json: the id, the name, the version, the licence, the source and the "
                  "rights, the profiles."),
                 "Left out: the file LICENSE.", "Left out: the folder sketches/."}));
    }

    void noFrameIsInvented() {
        const Scratch scratch;
        const Outcome outcome = convert(scratch.writePackage("moss", "'wave':", "'salute':"), &atlasFormat(),
                                        scratch.path("a.png"));
        QCOMPARE(outcome.kind, Outcome::Kind::ErrorsFound);
        VERIFY_CONTAINS(outcome.details.value(0), "waving has 0 of the 4 frames");
        QCOMPARE(linesOf(inspectPath(scratch.path("a.png"))).filter("frame.empty error waving").size(), 4);
    }

    void unknownKeysSurviveWithinAFormat() {
        const Scratch scratch;
        const QString root = scratch.writePackage("moss", "'id'", "'mine': [8.0], 'id'");
        QVERIFY(
            convertSkin(inspectPath(root), {.output = scratch.path("renamed"), .identity = {.name = "New"}})
                .didWork());
        VERIFY_CONTAINS(bytesOf(scratch.path("renamed/source/skin.json")), "\"mine\": [8.0]");

        const QString pet = scratch.writePet(
            "pet", json("{'stages': [{'sheet': 'two.webp'}, '../moss/source/skin.json']}"), 2);
        scratch.write("pet/two.webp", QByteArray("second"));
        QVERIFY(convert(pet, &petFormat(), scratch.path("copy")).didWork());
        QCOMPARE(treeOf(scratch.path("copy")).keys(),
                 QStringList({"pet.json", "spritesheet.webp", "two.webp"}));
        QCOMPARE(exactLinesOf(inspectPath(scratch.path("copy"))), {"atlas.version note"});
    }

    void onlyWhatTheRuntimeRefusesBlocksAnInstall() {
        const Scratch scratch;
        const QString home = scratch.path("home");
        const QString ugly = scratch.writePet("ugly", json("{'id': '../../ugly'}"));
        scratch.write(
            "ugly/spritesheet.webp",
            TestAtlas().dot(Waving, 7, {0, 0}, 0xff000000).paint(Idle, 0, {0, 0, 192, 208}, 1).image());
        QCOMPARE(installPet(inspectPath(ugly).skin, home).kind, Outcome::Kind::Done);
        QCOMPARE(treeOf(home + "/pets/______ugly"), treeOf(ugly));

        for (const QByteArray& manifest :
             {QByteArray("\xef\xbb\xbf{}"), json("{'id': 1}"), json("{'spriteVersionNumber': 2}"),
              json("{'animations': {'a': {}}}")}) {
            QCOMPARE(installPet(inspectPath(scratch.writePet("refused", manifest)).skin, home, true).kind,
                     Outcome::Kind::Refused);
        }
        QCOMPARE(installPet(inspectImage(TestAtlas().strip(Idle)).skin, home).kind, Outcome::Kind::Refused);
        QCOMPARE(QDir(home + "/pets").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    }

    void anInstallKeepsWhatItReplaces() {
        const Scratch scratch;
        const QString home = scratch.path("home");
        const FileSet theirs = treeOf(scratch.writePet("home/pets/blocks", json("{'kind': 'theirs'}")));
        const Skin package = inspectPath(scratch.writePackage("package")).skin;
        QCOMPARE(installPet(package, home).kind, Outcome::Kind::InTheWay);
        QCOMPARE(installPet(package, home, true).kind, Outcome::Kind::Done);
        QCOMPARE(linesOf(inspectPath(home + "/pets/blocks")), QStringList());
        VERIFY_CONTAINS(installPet(package, home).summary, "installed already");
        const FileSet first = treeOf(home + "/pets/blocks");
        QCOMPARE(installPet(inspectPath(scratch.writePet("blocks")).skin, home).kind, Outcome::Kind::Done);

        const QDir backups(home + "/skinsmith/backups");
        const QStringList kept = backups.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        QCOMPARE(kept.size(), 2);
        QCOMPARE(treeOf(backups.filePath(kept[0])), theirs);
        QCOMPARE(treeOf(backups.filePath(kept[1])), first);
    }
};

SKINSMITH_TEST(ConversionTest)

} // namespace skinsmith::test

#include "conversion_test.moc"
