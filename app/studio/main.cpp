#include "app/studio/main_window.h"
#include "core/support/text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <list>

namespace skinsmith {
namespace {

struct Studio {
    explicit Studio(const QString& path) {
        workspace.restore(QSettings());
        window.emplace(workspace).show();
        if (!path.isEmpty()) {
            workspace.document.open(path);
        }
    }

    Workspace workspace;
    /// Made once the theme is applied.
    std::optional<MainWindow> window;
};

} // namespace
} // namespace skinsmith

int main(int argc, char** argv) {
    using namespace skinsmith;
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Skinsmith");
    QApplication::setApplicationName("skinsmith");
    QApplication::setApplicationDisplayName("Skinsmith");
    QApplication::setApplicationVersion(SKINSMITH_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/skinsmith.svg"));
    installTranslations(application);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A studio for animated character skins."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH", Tr::tr("An image, a manifest or a skin’s folder. Each gets a window."), "[PATH…]");
    parser.process(application);

    std::list<Studio> studios;
    const QStringList paths = parser.positionalArguments();
    for (const QString& path : paths.isEmpty() ? QStringList{QString()} : paths) {
        studios.emplace_back(path);
    }
    return QApplication::exec();
}
