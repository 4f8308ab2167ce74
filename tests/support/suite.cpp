#include "tests/support/suite.h"

#include "core/base/language.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

namespace skinsmith::test {
namespace {

QMap<QString, SuiteFactory>& suites() {
    static QMap<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept {
    suites().insert(QFileInfo(sourceFile).baseName(), factory);
    return true;
}

} // namespace skinsmith::test

int main(int argc, char** argv) {
    using skinsmith::test::suites;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("XDG_CACHE_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", qEnvironmentVariable("SKINSMITH_TEST_DATA", home.path()).toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Skinsmith tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::English);
    skinsmith::installTranslations(application);

    const QStringList arguments = QApplication::arguments().mid(1);
    if (!suites().contains(arguments.value(0))) {
        qCritical("Name a suite: %s", qUtf8Printable(suites().keys().join(", ")));
        return 2;
    }
    return QTest::qExec(suites()[arguments.first()]().get(), arguments);
}
