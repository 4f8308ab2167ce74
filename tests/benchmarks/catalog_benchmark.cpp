// Measures how validating a sprite catalog grows with its size, and how the browser fares meanwhile.

#include "app/studio/main_window.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "widgets/catalog/catalog_model.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QListView>
#include <QProcess>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

namespace skinsmith {

namespace {

/// Copies of the sample's goblin and water, four cells to a sheet and each in a file of its own.
QString makeCatalog(const QString& root, int cells) {
    QByteArray manifest = "version: 1\nsheets:\n";
    for (int index = 0; index < cells / 4; ++index) {
        const bool isTile = index % 2 == 0;
        const SpriteSheet sheet{.id = formatText(isTile ? "terrain.water%1" : "npc.goblin%1", index),
                                .kind = isTile ? SpriteKind::Terrain : SpriteKind::Npc};
        QString yaml = formatText("id: %1\nkind: %2\nmodes:\n  - id: idle\n    cells:\n", sheet.id,
                                  nameOf(*sheet.kind, spriteKindNames));
        QDir().mkpath(root + "/cells/" + cellFolderOf(*sheet.kind));
        for (int frame = 0; frame < 4; ++frame) {
            QFile::copy(formatText(":/samples/meadow/sprites/cells/%1_idle_%2.png",
                                   QString(isTile ? "static/terrain_water" : "npc/goblin"), frame),
                        root + '/' + sheet.cellPathFor("idle", frame));
            yaml += formatText("      - path: %1\n", sheet.cellPathFor("idle", frame));
        }
        std::ignore = writeFile(root + '/' + sheet.id + ".yaml", yaml.toUtf8());
        manifest += formatText("  - id: %1\n    file: %1.yaml\n", sheet.id).toUtf8();
    }
    std::ignore = writeFile(root + "/manifest.yaml", manifest);
    return root;
}

QString timeValidation(const QString& root) {
    constexpr int runs = 5;
    QList<qint64> times;
    QString memory;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start("time", {"--format", "%M", QCoreApplication::applicationDirPath() + "/skinsmith-cli",
                               "validate", "--strict", root});
        process.waitForFinished(-1);
        times.append(timer.elapsed());
        memory = QString::fromUtf8(process.readAllStandardError()).simplified();
    }
    std::ranges::sort(times);
    return formatText("%1 ms, peak memory %2 kB", times[runs / 2], memory);
}

/// Scrolls the browser on every display frame while it fills in, and watches how late each frame is.
QString timeBrowser(const QString& root) {
    Workspace workspace;
    workspace.restore(QSettings());
    MainWindow window(workspace);
    window.show();
    const auto* model = window.findChild<CatalogModel*>();
    QScrollBar* bar = model->parent()->findChild<QListView*>()->verticalScrollBar();
    QElapsedTimer clock;
    clock.start();
    workspace.documents.open(root);

    QList<qint64> gaps;
    qint64 openedMs = 0;
    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&, last = qint64{0}]() mutable {
        if (workspace.documents.hasSkin()) {
            openedMs = openedMs == 0 ? clock.elapsed() : openedMs;
            gaps.append(clock.elapsed() - last);
            bar->setValue(bar->value() + 200);
            if (!model->survey().isRunning()) {
                loop.quit();
            }
        }
        last = clock.elapsed();
    });
    ticker.setTimerType(Qt::PreciseTimer);
    ticker.start(16);
    loop.exec();
    std::ranges::sort(gaps);
    return formatText(
        "listed after %1 ms, checked after %2 ms; between 16 ms ticks: 99th percentile %3 ms, worst %4 ms",
        openedMs, clock.elapsed(), gaps[(gaps.size() - 1) * 99 / 100], gaps.last());
}

} // namespace

} // namespace skinsmith

int main(int argc, char** argv) {
    using namespace skinsmith;
    skinsmith::shareOneHeap();
    const QApplication application(argc, argv);
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    QTextStream out(stdout);
    for (const int cells : {1'000, 10'000}) {
        out << cells << " cells: " << timeValidation(makeCatalog(scratch.filePath(toText(cells)), cells))
            << Qt::endl;
    }
    out << "browser, 10000 cells: " << timeBrowser(scratch.filePath("10000")) << Qt::endl;
}
