#include "core/contracts/checklist.h"
#include "core/documents/document.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/review/seen.h"
#include "core/review/standing.h"
#include "core/review/waivers.h"
#include "core/rules/named_rules.h"
#include "core/rules/traces.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skinsmith::test {

class ReviewTest : public QObject {
    Q_OBJECT

    /// A flat jump, which is a warning, and hidden colour, which is an error.
    static TestAtlas flawed() {
        return TestAtlas().pose(Jumping, 2, TestAtlas::body).dot(Waving, 0, {1, 1}, 0x00ff0000);
    }

    static skinsmith::Review approving(const Skin& skin, int clip) {
        ClipVerdict verdict = currentVerdictOn(skin, clip);
        verdict.decision = Decision::Approved;
        return withVerdict(skin, verdict);
    }

    static FrameChanges dotted(const Skin& skin, FrameRef frame) {
        QImage pixels = skin.frameAt(frame).pixels().copy();
        pixels.setPixel(96, 100, 0xff3d6459);
        return {{skin.poolIndexOf(frame), pixels}};
    }

private slots:
    void theHashesOfARelease() {
        QImage pixels(3, 2, QImage::Format_ARGB32);
        pixels.fill(0x00123456);
        pixels.setPixel(1, 1, 0x80ff0000);
        const Skin skin{.frames = {Frame(pixels)}, .clips = {{.steps = {{0, 120.5}}}}};
        // Worked out with sha256sum, as docs/review.md describes.
        QCOMPARE(hashOfFrame(skin.frames[0]), "293edda30abf14e9");
        QCOMPARE(hashOfClip(skin, 0), "909d1102fc02d2ad");
    }

    void changingAClipMakesOnlyItsOwnApprovalStale() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", TestAtlas().image());
        Document document(inspectPath(path), path);
        for (const int clip : clipsToReview(document.skin())) {
            QVERIFY(document.changeReview("", approving(document.skin(), clip)));
        }
        QCOMPARE(progressOf(inspectPath(path).skin).standing(), Standing::Approved);
        QVERIFY(!document.isModified());

        QVERIFY(paintFrames(document, dotted(document.skin(), {Waving, 1})));
        QCOMPARE(standingOf(document.skin(), Waving), Standing::Stale);
        QCOMPARE(progressOf(document.skin()).text(), "8 of 9 approved, 1 stale");
        document.history().undo();
        QCOMPARE(standingOf(document.skin(), Waving), Standing::Approved);

        Skin retimed = document.skin();
        retimed.clips[Idle].steps[0].durationMs += 1;
        QCOMPARE(standingOf(retimed, Idle), Standing::Stale);
        // Nobody saw hidden colour, so clearing or adding it changes nothing.
        scratch.write("a.png", TestAtlas().dot(Idle, 0, {1, 1}, 0x00ff0000).image());
        QCOMPARE(progressOf(inspectPath(path).skin).standing(), Standing::Approved);
    }

    void aWaiverExcusesAWarningUntilItsClipChanges() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", flawed().image());
        Document document(inspectPath(path), path);
        QVERIFY(document.changeReview("", withWaived(document.skin(), document.inspection().findings,
                                                     WaiverReach::WholeClips, "It hovers", "")));
        QCOMPARE(document.skin().review.waivers.size(), 1);
        QCOMPARE(tallyText(inspectPath(path).findings), "1 error, 1 waived");

        QVERIFY(paintFrames(document, dotted(document.skin(), {Idle, 0})));
        QCOMPARE(tallyText(document.inspection().findings), "1 error, 1 waived");
        QVERIFY(paintFrames(document, dotted(document.skin(), {Jumping, 0})));
        QCOMPARE(tallyText(document.inspection().findings), "1 error, 1 warning");
        QVERIFY(document.inspection().findings.last().hasStaleWaiver);
    }

    void aWaiverWrittenForAnErrorDoesNothing() {
        Skin skin = flawed().inspected().skin;
        skin.review.waivers = {
            {rule::pixelHiddenRgb, "waving", {}, {}, "Please", {hashOfClip(skin, Waving)}}};
        QVERIFY(!passes(inspect(skin, smolForge()).findings));
    }

    void aWaiverOnOneFrameLeavesTheOthers() {
        Skin skin = TestAtlas()
                        .paint(Idle, 1, {30, 30, 3, 3}, 0xff3c645a)
                        .paint(Idle, 2, {30, 30, 3, 3}, 0xff3c645a)
                        .inspected()
                        .skin;
        skin.review = withWaived(skin, inspect(skin, smolForge()).findings.first(1), WaiverReach::EachFrame,
                                 "A fly", "");
        const Findings findings = inspect(skin, smolForge()).findings;
        QCOMPARE(tallyText(findings), "1 warning, 1 waived");
        QCOMPARE(groupFindings(findings).size(), 2);
        QCOMPARE(withUnwaived(skin, findings), skinsmith::Review());
    }

    void aWaiverOnAManifestGoesByItsText() {
        const Scratch scratch;
        const QString pet = scratch.writePet("pet", "\xef\xbb\xbf{}\n");
        Document document(inspectPath(pet, smolForge()), pet);
        QVERIFY(document.changeReview("", withWaived(document.skin(), document.inspection().findings,
                                                     WaiverReach::EachFrame, "Our loader skips it", "")));
        scratch.write("pet/pet.json", QByteArray("\xef\xbb\xbf{}\r\n"));
        QVERIFY(passes(inspectPath(pet, smolForge()).findings, Strictness::WarningsFail));
        scratch.write("pet/pet.json", QByteArray("\xef\xbb\xbf{ }\n"));
        QVERIFY(!passes(inspectPath(pet, smolForge()).findings, Strictness::WarningsFail));
    }

    void theSidecarKeepsWhatOthersPutInIt() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", TestAtlas().image());
        Document document(inspectPath(path), path);
        scratch.write("a.skinsmith.json", json("{'version': 1, 'mine': 8.0, 'review': {'round': 2, "
                                               "'verdicts': [{'clip': 'idle', 'seen': 'x', 'ticket': 5},"
                                               "{'clip': 'waving', 'verdict': 'needs-changes', 'seen': "
                                               "'y'}], 'waivers': [{'rule': 'later.rule'}]}}"));
        QVERIFY(document.changeReview("", approving(document.skin(), Review)));
        QVERIFY(document.changeReview("", approving(document.skin(), Idle)));
        const QByteArray text = bytesOf(sidecarPathOf(path));
        VERIFY_CONTAINS(text, "\"mine\": 8.0");
        const QJsonValue review = QJsonDocument::fromJson(text)["review"];
        QCOMPARE(review["round"], 2);
        QCOMPARE(review["waivers"][0]["rule"], "later.rule");
        QCOMPARE(review["verdicts"][0]["ticket"], 5);
        QCOMPARE(review["verdicts"][0]["verdict"], "approved");
        QCOMPARE(review["verdicts"][1]["clip"], "review");
        QCOMPARE(review["verdicts"][2]["verdict"], "needs-changes");
    }

    void theOrderOfWorkDoesNotShowInTheFile() {
        const Scratch scratch;
        const auto written = [&](const QString& name, const QList<int>& clips) {
            const QString path = scratch.write(name, TestAtlas().image());
            Document document(inspectPath(path), path);
            for (const int clip : clips) {
                (void)document.changeReview("", approving(document.skin(), clip));
            }
            (void)document.changeReview("", approving(document.skin(), Work));
            document.history().undo();
            return bytesOf(sidecarPathOf(path));
        };
        const QByteArray text = written("a.png", {Waving, Idle, Failed});
        QCOMPARE(text.count("approved"), 3);
        QCOMPARE(written("b.png", {Idle, Failed, Waving}), text);
    }

    void aDamagedReviewIsNamedAndLeftAlone_data() {
        QTest::addColumn<QByteArray>("sidecar");
        QTest::addColumn<QString>("cause");
        QTest::newRow("conflict") << json("{'version': 1, 'review': {\n<<<<<<< HEAD\n}}")
                                  << "a.skinsmith.json";
        QTest::newRow("verdict") << json("{'version': 1, 'review': {'verdicts': [{'clip': 'idle', 'verdict': "
                                         "'fine', 'seen': ''}]}}")
                                 << "needs-changes";
        QTest::newRow("no reason") << json("{'version': 1, 'review': {'waivers': [{'rule': 'clean.fringe', "
                                           "'reason': ' ', 'seen': ''}]}}")
                                   << "must say why";
    }

    void aDamagedReviewIsNamedAndLeftAlone() {
        QFETCH(QByteArray, sidecar);
        QFETCH(QString, cause);
        const Scratch scratch;
        const QString path = scratch.write("a.png", TestAtlas().image());
        scratch.write("a.skinsmith.json", sidecar);
        Document document(inspectPath(path, smolForge()), path);
        VERIFY_CONTAINS(document.inspection().findings.value(0).message(), cause);
        // A record can be added beside a damaged one, but not to a file that cannot be parsed.
        const bool parses = !sidecar.contains("<<<");
        QCOMPARE(bool(document.changeReview("", approving(document.skin(), Idle))), parses);
        QCOMPARE(standingOf(document.skin(), Idle), parses ? Standing::Approved : Standing::Unreviewed);
        QVERIFY(parses || bytesOf(sidecarPathOf(path)) == sidecar);
        VERIFY_CONTAINS(inspectPath(path, smolForge()).findings.value(0).message(), cause);
    }

    void aCopyKeepsTheReviewAndThatThereIsNoEmblem() {
        const Scratch scratch;
        Skin skin = TestAtlas().inspected().skin;
        skin.review = approving(skin, Idle);
        skin.isWithoutEmblem = true;
        const Skin document = inspectPath(*saveCopy(skin, scratch.path("copy.png"))).skin;
        QCOMPARE(standingOf(document, Idle), Standing::Approved);
        QVERIFY(!document.hasEmblem());
    }

    void eachClipGetsItsOwnChecklist() {
        const Scratch scratch;
        const auto idsFor = [](const Inspection& inspection, int clip) {
            QStringList ids;
            std::ranges::transform(checklistFor(inspection.contract, inspection.skin.clips[clip]),
                                   std::back_inserter(ids), &ChecklistItem::id);
            return ids;
        };
        const Inspection package = inspectPath(scratch.writePackage("p"));
        QVERIFY(idsFor(package, RunLeft).contains("gait"));
        QVERIFY(!idsFor(package, Idle).contains("gait"));

        const QByteArray start = "version: 1\nid: own\nextends: smolforge\nchecklist: ";
        const Result<Contract> own = loadContract(
            scratch.write("own.yaml", start + "[{ id: hat, text: Wears the hat }, { id: small }]"));
        QCOMPARE(wordsOf(own->checklist[0]), "Wears the hat");
        QCOMPARE(wordsOf(own->checklist[1]), "Readable when small");
        VERIFY_CONTAINS(loadContract(scratch.write("own.yaml", start + "[{ id: hat }]")).error().message,
                        "needs a text");
    }

    void tracesFollowTheFramesAgainstTheirBands() {
        const Inspection inspection = TestAtlas().pose(Idle, 1, {80, 40, 60, 149}).inspected();
        const auto [feet, contact, height, area] = tracesOf(inspection, Idle);
        QCOMPARE(feet.values.first(2), QList<std::optional<double>>({192, 189}));
        QCOMPARE(contact.values[1], 110);
        QCOMPARE(area.values[1], 60 * 149);
        QVERIFY(feet.isBinding && feet.isOutside(189) && !feet.isOutside(190));
        QVERIFY(height.isBinding && height.isOutside(*height.values[1]));
        QVERIFY(!tracesOf(inspection, Jumping)[0].isBinding);
    }
};

SKINSMITH_TEST(ReviewTest)

} // namespace skinsmith::test

#include "review_test.moc"
