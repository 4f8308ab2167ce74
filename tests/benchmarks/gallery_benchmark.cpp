// Scrolls a gallery of 1,000 skins, while it fills in and afterwards.
// Usage: gallery-benchmark ATLAS.webp...

#include "app/studio/main_window.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "widgets/gallery/gallery_grid.h"

#include <QApplication>
#include <QDir>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextStream>

namespace skinsmith {

namespace {

QString peakMemory() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section('\n', 0, 0).simplified()
               : QString();
}

/// Scrolls up and down on every display frame until `isDone`, and watches how late each frame is.
QString timeScrolling(QScrollBar& bar, const std::function<bool(qint64)>& isDone) {
    QElapsedTimer clock;
    clock.start();
    QList<qint64> gaps;
    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&, last = qint64{0}, step = 60]() mutable {
        gaps.append(clock.elapsed() - std::exchange(last, clock.elapsed()));
        step = bar.value() + step < 0 || bar.value() + step > bar.maximum() ? -step : step;
        bar.setValue(bar.value() + step);
        if (isDone(clock.elapsed())) {
            loop.quit();
        }
    });
    ticker.setTimerType(Qt::PreciseTimer);
    ticker.start(16);
    loop.exec();
    std::ranges::sort(gaps);
    return formatText("%1 s; between 16 ms ticks: median %2 ms, 99th percentile %3 ms; peak memory %4",
                      QString::number(static_cast<double>(clock.elapsed()) / 1000, 'f', 1),
                      gaps[gaps.size() / 2], gaps[(gaps.size() - 1) * 99 / 100], peakMemory());
}

void measureGallery(const QStringList& atlases) {
    constexpr int skins = 1000;
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.filePath("settings"));
    qputenv("XDG_CACHE_HOME", scratch.filePath("cache").toUtf8());
    QDir().mkpath(scratch.filePath("skins"));
    for (int index = 0; index < skins; ++index) {
        QFile::link(QFileInfo(atlases[index % atlases.size()]).absoluteFilePath(),
                    scratch.filePath(formatText("skins/%1.webp", index)));
    }

    Workspace workspace;
    workspace.restore(QSettings());
    MainWindow window(workspace);
    window.resize(1920, 1080);
    window.show();
    workspace.documents.open(scratch.filePath("skins"));
    QScrollBar& bar = *window.findChild<GalleryGrid*>()->verticalScrollBar();
    QTextStream out(stdout);
    out << "gallery of 1000, while it is checked: " << timeScrolling(bar, [&](qint64 /*ms*/) {
        return workspace.gallery.doneCount() == skins;
    }) << Qt::endl;
    workspace.documents.open(scratch.filePath("skins"));
    out << "opened again: " << timeScrolling(bar, [&](qint64 ms) {
        return ms > 100 && workspace.gallery.doneCount() == skins;
    }) << Qt::endl;
    out << "afterwards: " << timeScrolling(bar, [](qint64 ms) { return ms > 15'000; }) << Qt::endl;
}

} // namespace

} // namespace skinsmith

int main(int argc, char** argv) {
    skinsmith::shareOneHeap();
    const QApplication application(argc, argv);
    if (argc < 2) {
        return 2;
    }
    skinsmith::measureGallery(QApplication::arguments().mid(1));
    return 0;
}
