#include "core/rules/named_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/suite.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/skin/contract_picker.h"
#include "widgets/skin/verdict_badge.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>

namespace skinsmith::test {

class FindingsTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() {
            TestAtlas atlas;
            for (int row = Idle; row <= Review; ++row) {
                atlas.poseRow(row, {17, 22, 158, 170});
            }
            atlas.pose(Jumping, 2, {17, 14, 158, 170});
            documents.adopt(atlas.dot(Waving, 6, {5, 5}, 0xff000000)
                                .paint(Jumping, 4, {155, 174, 20, 18}, 0)
                                .inspected());
            showAt(panel, {320, 700});
        }

        QStringList problems() const {
            QStringList titles;
            for (int row = 0; row < model->rowCount(); ++row) {
                titles.append(model->index(row, 0).data().toString());
            }
            return titles;
        }

        void click(const QModelIndex& index) {
            QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(index).center());
        }

        DocumentManager documents;
        FindingsPanel panel{documents};
        FindingsTree& tree = panel.tree();
        QAbstractItemModel* model = tree.model();
        QAbstractItemModelTester tester{model};
    };

private slots:
    void fiftySevenLikeFindingsAreOneRow() {
        const Rig rig;
        QCOMPARE(rig.problems(),
                 QStringList({"Outside the safe bounds", "Art in an unused cell", "Off the anchor"}));
        QCOMPARE(rig.model->rowCount(rig.model->index(0, 0)), 57);
        QVERIFY(!rig.tree.isExpanded(rig.model->index(0, 0)));
        QCOMPARE(VerdictBadge(rig.documents).text(), "Fails: 2 problems");
    }

    void aClickGoesToTheFrame() {
        Rig rig;
        rig.click(rig.model->index(1, 0));
        QCOMPARE(rig.documents.player().frame(), FrameRef({Waving, 6}));
        rig.click(rig.model->index(0, 0));
        QCOMPARE(rig.documents.spotlight(), rule::geometrySafeBounds);
        rig.click(rig.model->index(3, 0, rig.model->index(0, 0)));
        QCOMPARE(rig.documents.player().frame(), FrameRef({Idle, 2}));
    }

    void steppingVisitsEveryFindingAndWraps() {
        Rig rig;
        rig.tree.stepFinding(-1);
        QCOMPARE(rig.documents.player().frame(), FrameRef({Jumping, 4}));
        rig.tree.stepFinding(1);
        QCOMPARE(rig.documents.spotlight(), rule::geometrySafeBounds);
        // The frame that is furthest out comes first.
        QCOMPARE(rig.documents.player().frame(), FrameRef({Jumping, 2}));
        rig.tree.stepFinding(1);
        QCOMPARE(rig.documents.player().frame(), FrameRef({Idle, 0}));
    }

    void textAndSeverityFilter() {
        Rig rig;
        QTest::keyClicks(rig.panel.findChild<QLineEdit*>(), "JUMPING");
        QCOMPARE(rig.problems(), QStringList({"Outside the safe bounds", "Off the anchor"}));
        QCOMPARE(rig.model->rowCount(rig.model->index(0, 0)), 5);
        QTest::keyClicks(rig.panel.findChild<QLineEdit*>(), " 4");
        QCOMPARE(rig.model->rowCount(rig.model->index(0, 0)), 1);
        clickNamed(rig.panel, "error");
        QCOMPARE(rig.problems(), {"Off the anchor"});
    }

    void pickingAContractJudgesAgain() {
        Rig rig;
        ContractPicker picker(rig.documents);
        rig.click(rig.model->index(0, 0));
        QTest::keyClick(&picker, Qt::Key_Down);
        QTest::keyClick(&picker, Qt::Key_Down);
        QCOMPARE(picker.currentText(), "Codex pet");
        QCOMPARE(rig.problems(), {"Art in an unused cell"});
        QVERIFY(!rig.documents.spotlight());
    }
};

SKINSMITH_TEST(FindingsTest)

} // namespace skinsmith::test

#include "findings_test.moc"
