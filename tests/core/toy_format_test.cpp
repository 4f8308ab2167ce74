#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/documents/document_manager.h"
#include "core/edit/templates.h"
#include "core/edit/timeline_edits.h"
#include "core/image/image_writer.h"
#include "core/model/rule_checks.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

/// `flipbook.json` lists one PNG for each frame of a single clip.
class FlipbookFormat final : public SkinFormat {
public:
    FlipbookFormat() : SkinFormat({"flipbook", "Flipbook", {}, BuiltInContract::CodexPet, {manifestName}}) {}

    Skin read(const QString& entryPath, const SkinFiles& held, const SpriteHints& /*hints*/) const override {
        Skin skin{.format = this, .identity = {"flipbook", "Flipbook"}, .entryPath = entryPath};
        const QByteArray text = held.readText(entryPath, manifestName).value_or(QByteArray());
        skin.formatData = std::optional(text);
        Clip clip{.id = "pages", .file = manifestName};
        for (const DataNode& page : parseJson(text).root.children) {
            if (const ReadResult<DecodedImage> image =
                    held.readImage(QDir(skin.folder()).filePath(page.text), page.text)) {
                clip.steps.append({clip.stepCount(), 100});
                skin.frames.emplaceBack(image->pixels);
                skin.places.append({page.text});
                skin.frameSize = image->pixels.size();
            } else {
                skin.faults.append(faultOf(image.error(), page.text));
            }
        }
        skin.clips = clip.steps.isEmpty() ? QList<Clip>() : QList{clip};
        return skin;
    }

    SkinFiles files(const Skin& skin) const override {
        SkinFiles files{.texts = {{manifestName, *formatDataOf<QByteArray>(skin)}}};
        for (int frame = 0; frame < skin.frames.size(); ++frame) {
            files.setImage(skin.places[frame].file, skin.frames[frame].pixels());
        }
        return files;
    }

    Result<SkinFiles> store(const Inspection& /*origin*/, const Skin& art) const override {
        SkinFiles files;
        QStringList pages;
        for (const Step& step : art.clips.first().steps) {
            pages.append(QString("%1.png").arg(pages.size()));
            files.setImage(pages.last(), art.frames[step.frame].pixels());
        }
        files.texts.insert(manifestName, toJson(dataOf(pages)));
        return files;
    }

    FileSet create(Start /*start*/, const SkinIdentity& /*identity*/,
                   const QString& /*output*/) const override {
        return {{manifestName, toJson(dataOf(QStringList{"0.png"}))}, {"0.png", encodePng(cutOut())}};
    }

private:
    static constexpr const char* manifestName = "flipbook.json";
};

/// A format and a rule that the program knows nothing of, each added by its one registration.
class ToyFormatTest : public QObject {
    Q_OBJECT

    FlipbookFormat m_format;

private slots:
    void initTestCase() {
        registerFormat(m_format);
        static const Threshold mostPages = registerThreshold({"mostPages", 8, 100, true});
        registerRule({1000, "flipbook.length", "Too many pages", "A clip has too many pages."},
                     {.clip = [](const Poses& poses, const Contract& contract) {
                         return poses.clip.stepCount() > contract.valueOf(mostPages)
                                    ? Faults{{.detail = "Drop some."}}
                                    : Faults();
                     }});
    }

    void itIsMadeOpenedJudgedEditedAndSaved() {
        const Scratch scratch;
        QCOMPARE(titlesOf(allFormats()).constLast(), "Flipbook");
        QCOMPARE(createSkin({formatWithId("flipbook"), Start::Blank, scratch.path("books/moss")}).kind,
                 Outcome::Kind::Done);

        DocumentManager documents;
        documents.open(scratch.path("books"));
        QTRY_VERIFY(documents.hasSkin());
        Document& document = documents.current();
        QCOMPARE(formatOf(document.skin()).id(), "flipbook");
        QCOMPARE(linesOf(documents.findings()), QStringList());

        QVERIFY(applyTo(document, insertSteps(document.baked(), {0, {0}}, NewSteps::Copies)));
        QVERIFY(paintFrames(document, {{1, painted(cutOut({0, -2}), {1, 1, 1, 1}, 0x00ff0000)}}));
        QCOMPARE(linesOf(documents.findings()), {"pixel.hidden-rgb error pages 1"});
        QCOMPARE(lostByFlattening(withProject(document.baked(), setDuration(document.baked(), {0, {0}}, 50))),
                 {"the exact timing of pages"});

        QVERIFY(saveNow(document));
        QCOMPARE(treeOf(scratch.path("books/moss")).keys(), QStringList({"0.png", "1.png", "flipbook.json"}));
        QCOMPARE(portraitOf(inspectPath(scratch.path("books/moss")).skin), portraitOf(document.skin()));
        QCOMPARE(portraitOf(inspectPath(*saveCopy(document.skin(), scratch.path("copy"))).skin),
                 portraitOf(document.skin()));
        document.history().setIndex(0);
        QCOMPARE(document.skin().frames.size(), 1);
    }

    void aContractTurnsItsRuleOnAndSetsItsThreshold() {
        const Scratch scratch;
        scratch.write("book/a.png", cutOut());
        const QString book = scratch.write("book/flipbook.json", json("['a.png', 'a.png']"));
        const auto linesUnder = [&](const QByteArray& most) {
            const QString path = scratch.write("c.yaml", "version: 1\nid: c\nextends: codex-pet\nrules: "
                                                         "{flipbook.length: note}\nthresholds: {mostPages: " +
                                                             most + "}\n");
            return linesOf(inspectPath(book, *loadContract(path))).filter("flipbook");
        };
        QCOMPARE(linesUnder("1"), {"flipbook.length note pages"});
        QCOMPARE(linesUnder("2"), QStringList());
    }

    void noTwoRulesShareAnIdOrAnOrder() {
        QSet<QString> ids;
        QSet<int> orders;
        for (const Rule rule : allRules()) {
            ids.insert(idOf(rule));
            orders.insert(rule.spec().order);
        }
        QCOMPARE(ids.size(), allRules().size());
        QCOMPARE(orders.size(), allRules().size());
    }
};

SKINSMITH_TEST(ToyFormatTest)

} // namespace skinsmith::test

#include "toy_format_test.moc"
