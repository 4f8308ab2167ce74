// Compares a whole `skinsmith-cli build` with the same artifacts encoded one after another.

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/packaging/build_plan.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

namespace skinsmith {
namespace {

int compareBuildWithEncodes(const QString& package) {
    QTextStream out(stdout);
    const QTemporaryDir copy;
    const Result<BuildPlan> plan = planBuild(package, builtInContract(BuiltInContract::SmolForge));
    const Status copied = plan ? writeTree(copy.path(), plan->inputs) : plan.error();
    if (!copied) {
        out << copied.error().message << Qt::endl;
        return 1;
    }
    constexpr int runs = 7;
    QList<qint64> encodes;
    QList<qint64> builds;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        for (const Artifact& artifact : plan->artifacts) {
            artifact.make();
        }
        encodes.append(timer.restart());
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/skinsmith-cli", {"build", copy.path()});
        if (!cli.waitForFinished() || cli.exitCode() != 0) {
            out << cli.readAllStandardError() << Qt::endl;
            return 1;
        }
        builds.append(timer.elapsed());
    }
    std::ranges::sort(encodes);
    std::ranges::sort(builds);
    const double ratio = static_cast<double>(builds[runs / 2]) / static_cast<double>(encodes[runs / 2]);
    out << formatText("build: %1 ms against %2 ms of encodes, %3 times", builds[runs / 2], encodes[runs / 2],
                      QString::number(ratio, 'f', 2))
        << Qt::endl;
    return 0;
}

} // namespace
} // namespace skinsmith

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return skinsmith::compareBuildWithEncodes(QGuiApplication::arguments().value(1));
}
