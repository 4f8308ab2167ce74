#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void theSeedsAndWhatFuzzingOnceFoundAreSurvived_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("bytes");
        const QMap<QString, FuzzTarget> targets = fuzzTargets();
        for (const auto& [name, target] : targets.asKeyValueRange()) {
            for (int number = 0; const QByteArray& seed : target.seeds()) {
                QTest::addRow("%s seed %d", qPrintable(name), ++number) << name << seed;
            }
            for (const QFileInfo& file : QDir(sourcePath("tests/data/fuzz")).entryInfoList({name + "-*"})) {
                QTest::newRow(qPrintable(file.fileName())) << name << bytesOf(file.filePath());
            }
        }
    }

    void theSeedsAndWhatFuzzingOnceFoundAreSurvived() {
        QFETCH(QString, target);
        QFETCH(QByteArray, bytes);
        QVERIFY(!bytes.isEmpty());
        QVERIFY(fuzzTargets()[target].survives(bytes));
    }
};

SKINSMITH_TEST(FuzzTest)

} // namespace skinsmith::test

#include "fuzz_test.moc"
