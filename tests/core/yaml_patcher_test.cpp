#include "core/data/json_writer.h"
#include "core/data/yaml_parser.h"
#include "core/data/yaml_patcher.h"
#include "core/data/yaml_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace skinsmith::test {

class YamlPatcherTest : public QObject {
    Q_OBJECT

    template <typename Edit>
    static QString patched(const QByteArray& source, const Edit& edit) {
        DataNode tree = *parseYaml(source);
        edit(tree);
        const ReadResult<QByteArray> result = patchYaml(source, tree);
        return result ? QString::fromUtf8(*result) : "refused";
    }

    static void collect(DataNode& node, QList<DataNode*>& collections) {
        if (node.kind == DataNode::Kind::Map || node.kind == DataNode::Kind::List) {
            collections.append(&node);
        }
        for (DataNode& child : node.children) {
            collect(child, collections);
        }
    }

private slots:
    void aValueKeepsItsQuotesAndItsComment_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const char* expected) {
            QTest::newRow(source) << QByteArray(source) << expected;
        };
        row("# é\na:   old  # why\nb: 1\n", "# é\na:   \"it's\"  # why\nb: 1\n");
        row("a: 'o''ld' # why\n", "a: 'it''s' # why\n");
        row("a: &name \"o\\\"ld\"\n", "a: &name \"it's\"\n");
        row("a: # later\nb: 1", "a: \"it's\" # later\nb: 1\n");
        row("a: |\n  one\n  # two\nb: 1\n", "a: \"it's\"\nb: 1\n");
        row("b: &x old\na: *x\n", "b: &x old\na: \"it's\"\n");
        row("a: &x old\nb: *x\n", "refused");
        row("b: 1\r\n", "b: 1\r\na: \"it's\"\r\n");
    }
    void aValueKeepsItsQuotesAndItsComment() {
        QFETCH(QByteArray, source);
        QTEST(patched(source, [](DataNode& tree) { tree.set("a", dataOf(QString("it's"))); }), "expected");
    }

    void anItemIsAddedInTheListsOwnStyle_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const char* expected) {
            QTest::newRow(source) << QByteArray(source) << expected;
        };
        row("l:\n- id: a # one\n# end\nz: 1\n", "l:\n- id: a # one\n- id: \"no\"\n# end\nz: 1\n");
        row("l:\n    - {id: a}\n", "l:\n    - {id: a}\n    - {id: \"no\"}\n");
        row("l: [{id: a}, ] # one\n", "l: [{id: a}, {id: \"no\"}, ] # one\n");
        row("{\"l\": [{\"id\": 1}]}\n", "{\"l\": [{\"id\": 1}, {\"id\": \"no\"}]}\n");
        row("l: [] # none\nz: 1\n", "l: # none\n  - id: \"no\"\nz: 1\n");
        row("l:\n", "l:\n  - id: \"no\"\n");
    }
    void anItemIsAddedInTheListsOwnStyle() {
        QFETCH(QByteArray, source);
        const auto add = [](DataNode& tree) {
            tree.set("l",
                     dataList(tree.member("l")->children + QList{dataMap({{"id", dataOf(QString("no"))}})}));
        };
        QTEST(patched(source, add), "expected");
    }

    void commentsMoveWithTheirItemsAndOutliveThem() {
        const QByteArray source = "l:\n  - a # first\n  # about b\n  - b\n  - c # third\n";
        QCOMPARE(patched(source, [](DataNode& tree) { tree.children[0].children.move(1, 2); }),
                 "l:\n  - a # first\n  - c # third\n  # about b\n  - b\n");
        QCOMPARE(patched(source, [](DataNode& tree) { tree.children[0].children.removeAt(1); }),
                 "l:\n  - a # first\n  # about b\n  - c # third\n");
    }

    void aByteOrderMarkAndADecimalPointStay() {
        const QByteArray source = "\xEF\xBB\xBF"
                                  "fps: 5.0\n";
        QCOMPARE(*patchYaml(source, dataMap({{"fps", dataOf(8)}})), "\xEF\xBB\xBF"
                                                                    "fps: 8.0\n");
        QCOMPARE(*patchYaml(source, dataMap({{"fps", dataOf(5)}})), source);
    }

    void anyOneEditIsMadeAndKeepsTheHeadComment() {
        const QByteArray source =
            "# head\nid: 'x'\nnote: >\n  folded\n  text\nempty:\ntags: [a, \"b, c\", {k: v}]\nmodes:\n"
            "  # first\n  - id: idle # rest\n    cells:\n    - path: a.png\n\n    - {path: b.png, at: [1, "
            "2]}\n"
            "  -\n    id: walk\n    cells: [ {path: c.png}, # one\n             {path: d.png} ]\nlast: ~\n";
        QRandomGenerator random(5);
        for (int round = 0; round < 400; ++round) {
            DataNode tree = *parseYaml(source);
            QList<DataNode*> collections;
            collect(tree, collections);
            DataNode& node = *collections[random.bounded(collections.size())];
            const qsizetype index = random.bounded(node.children.size());
            DataNode fresh =
                random.bounded(2) == 0 ? dataOf(QString("a: #b")) : dataMap({{"k", dataOf(QList{1, 2})}});
            fresh.key = "fresh";
            switch (random.bounded(3)) {
            case 0: node.children.insert(index, fresh); break;
            case 1: node.children.removeAt(index); break;
            default: node.children.move(index, 0);
            }
            const ReadResult<QByteArray> result = patchYaml(source, tree);
            QVERIFY2(result && result->startsWith("# head\n"), toYaml(tree));
            QVERIFY(parseYaml(*result)->hasValueOf(tree));
        }
    }
};

SKINSMITH_TEST(YamlPatcherTest)

} // namespace skinsmith::test

#include "yaml_patcher_test.moc"
