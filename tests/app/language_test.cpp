#include "core/base/language.h"
#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QMenuBar>
#include <QMutex>
#include <QToolButton>
#include <QTranslator>

namespace skinsmith::test {

class LanguageTest : public QObject {
    Q_OBJECT

    /// Asked last, so it hears only of what no catalogue has.
    struct Gaps : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* text, const char* /*comment*/,
                          int /*count*/) const override {
            const QMutexLocker lock(&mutex);
            if (context[0] != 'Q' && QByteArray(context) != "BuiltIn") {
                missing.insert(QString("%1: %2").arg(context, text));
            }
            return {};
        }

        mutable QMutex mutex;
        mutable QSet<QString> missing;
    };

    static ProgramRun runWith(const QStringList& variables, const QStringList& arguments) {
        return runProgram("env", variables + QStringList{programPath("skinsmith-cli")} + arguments);
    }

    static QStringList withoutMessages(const ProgramRun& run) {
        QStringList lines = run.out.split('\n');
        lines.removeIf([](const QString& line) { return line.contains("\"message\""); });
        return lines;
    }

private slots:
    void cleanup() { storeLanguage(Language::System); }

    void itFollowsTheVariableThenTheSettingThenTheSystem() {
        const auto verdict = [](const QStringList& variables) {
            return runWith(variables, {"validate", samplePath()}).out.section(' ', 0, 0);
        };
        const QString spanish = verdict({"SKINSMITH_LANGUAGE=es"});
        const QString chinese = verdict({"SKINSMITH_LANGUAGE=zh_CN"});
        QCOMPARE(QSet({spanish, chinese, QString("PASS")}).size(), 3);
        QCOMPARE(verdict({"LC_ALL=es_MX.UTF-8"}), spanish);
        QCOMPARE(verdict({"LC_ALL=zh_SG.UTF-8"}), chinese);
        QCOMPARE(verdict({"LC_ALL=de_DE.UTF-8"}), "PASS");
        StudioDriver().choose("Español (traducido por un modelo)");
        QCOMPARE(verdict({"LC_ALL=zh_CN.UTF-8"}), spanish);
        QCOMPARE(verdict({"SKINSMITH_LANGUAGE=en"}), "PASS");
    }

    void whatProgramsReadDoesNotChange() {
        const Scratch scratch;
        const auto outputsIn = [&](const QString& language) {
            const QStringList variables{"SKINSMITH_LANGUAGE=" + language,
                                        "LC_ALL=" + QString(language == "es" ? "es_ES" : language) +
                                            ".UTF-8"};
            QStringList lines;
            for (const QStringList& command :
                 QList<QStringList>{{"validate", flawedSamplePath()},
                                    {"info", samplePath()},
                                    {"info", sourcePath("resources/samples/meadow/sprites")},
                                    {"diff", samplePath(), flawedSamplePath()}}) {
                lines += withoutMessages(runWith(variables, command + QStringList{"--json"}));
            }
            const QString root = scratch.path(language);
            runWith(variables, {"export", scratch.writePet("pet"), "-o", root + "/a", "--license", "MIT"});
            runWith(variables, {"build", root + "/a", "--force"});
            runWith(variables, {"new", "flatland", "-o", root + "/sprites/npc.a.yaml"});
            runWith(variables, {"new", "avatar", "-o", root + "/b"});
            const FileSet files = treeOf(root);
            for (const auto& [name, bytes] : files.asKeyValueRange()) {
                lines += formatByExtension(name) ? QStringList{name + sha256Of(bytes)}
                                                 : QString(bytes).split('\n');
            }
            return lines;
        };
        const QStringList english = outputsIn("en");
        QVERIFY(english.join(' ').contains("geometry.safe-bounds") &&
                english.join(' ').contains("qa/contact-sheet.png"));
        QCOMPARE(outputsIn("es"), english);
        QCOMPARE(outputsIn("zh_CN"), english);
    }

    /// lupdate can put a string under another context than the one that the program asks in.
    void theWindowAsksForNothingThatIsNotTranslated() {
        const QList<QTranslator*> english = qApp->findChildren<QTranslator*>();
        Gaps gaps;
        QCoreApplication::installTranslator(&gaps);
        installTranslations(*qApp, Language::Spanish);
        for (const QString sample : {"thunder-smith-flawed", "ember", "meadow"}) {
            StudioDriver studio;
            studio.open(sourcePath("resources/samples/" + sample));
            for (const auto& [view, name] : viewNames) {
                studio.workspace.view.set(view);
                QCoreApplication::processEvents();
                studio.window.grab();
                QMenuBar* menus = studio.window.menuBar();
                QVERIFY(menus->actionGeometry(menus->actions().constLast()).right() <
                            menus->cornerWidget()->x() &&
                        !menus->findChild<QToolButton*>("qt_menubar_ext_button")->isVisible());
                QVERIFY2(studio.window.minimumSizeHint().width() <= 1280, name);
            }
        }
        for (QTranslator* translator : qApp->findChildren<QTranslator*>()) {
            if (!english.contains(translator)) {
                QCoreApplication::removeTranslator(translator);
            }
        }
        QCOMPARE(gaps.missing.values().join('\n'), QString());
    }
};

SKINSMITH_TEST(LanguageTest)

} // namespace skinsmith::test

#include "language_test.moc"
