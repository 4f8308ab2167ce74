#include "app/studio/main_window.h"
#include "app/studio/recovery_offer.h"
#include "core/support/language.h"
#include "core/support/text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace skinsmith;
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Skinsmith");
    QApplication::setApplicationName("skinsmith");
    QApplication::setApplicationDisplayName("Skinsmith");
    QApplication::setApplicationVersion(SKINSMITH_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/skinsmith.svg"));
    QApplication::setDesktopFileName("skinsmith");
    installTranslations(application);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A studio for animated character skins."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", Tr::tr("An image, a manifest or a skin’s folder. Each gets a tab."),
                                 "[PATH…]");
    parser.process(application);

    Workspace workspace;
    workspace.restore(QSettings());
    MainWindow window(workspace);
    for (const QString& path : parser.positionalArguments()) {
        workspace.document.open(path);
    }
    window.show();
    offerRecovery(workspace, &window);
    return QApplication::exec();
}
