#include "app/studio/main_window.h"
#include "app/studio/recovery_offer.h"
#include "core/base/background.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QTimer>

#include <thread>

namespace {

/// So that the window is laid out and painted once, with its skin in it.
void waitBrieflyFor(const skinsmith::DocumentManager& documents) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::milliseconds(150), &loop, &QEventLoop::quit);
    QObject::connect(&documents, &skinsmith::DocumentManager::busyChanged, &loop, &QEventLoop::quit);
    if (documents.isBusy()) {
        loop.exec();
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace skinsmith;
    shareOneHeap();
    // The window lists them all by name, and the second core is idle while Qt starts.
    const std::jthread readingContracts([] {
        for (const Named<BuiltInContract>& entry : builtInContractNames) {
            builtInContract(entry.value);
        }
    });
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
    parser.addPositionalArgument(
        "PATH", Tr::tr("A project, an image, a manifest or a skin’s folder. Each gets a tab."), "[PATH…]");
    parser.process(application);

    Workspace workspace;
    workspace.restoreContract(QSettings());
    // The skins are read while the window is being made.
    for (const QString& path : parser.positionalArguments()) {
        workspace.documents.open(path);
    }
    holdStyleSheet(true);
    workspace.stage.setHeld(true);
    workspace.restore(QSettings());
    workspace.stage.setHeld(workspace.view.value() != View::Stage);
    MainWindow window(workspace);
    holdStyleSheet(false);
    waitBrieflyFor(workspace.documents);
    window.show();
    QTimer::singleShot(std::chrono::milliseconds(200), &workspace, [&] { workspace.stage.setHeld(false); });
    offerRecovery(workspace, &window);
    return QApplication::exec();
}
