// Times the studio from its start until the art is on the screen. See docs/performance.md.

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/image_reader.h"
#include "core/image/pixels.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

namespace skinsmith {
namespace {

/// The window's own colours are all dull, and the sample's are not.
bool isArtOnScreen() {
    const QImage line = QApplication::primaryScreen()
                            ->grabWindow(0, 600, 380, 240, 1)
                            .toImage()
                            .convertToFormat(QImage::Format_ARGB32);
    return std::ranges::any_of(rowOf(line, 0), [](QRgb pixel) { return qBlue(pixel) > qRed(pixel) + 80; });
}

double msUntilArt(const QString& program, const QStringList& arguments) {
    constexpr int patienceMs = 20'000;
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.start(QApplication::applicationDirPath() + '/' + program, arguments);
    while (!isArtOnScreen()) {
        if (timer.hasExpired(patienceMs)) {
            qFatal("No art came on the screen.");
        }
        QThread::msleep(2);
    }
    const double ms = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    process.kill();
    process.waitForFinished();
    QThread::msleep(200);
    return ms;
}

void measureStart(const QString& atlas) {
    constexpr int runs = 15;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    QList<std::array<double, 3>> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        std::ignore = readImageFile(atlas);
        times.append({static_cast<double>(timer.nsecsElapsed()) / 1e6, msUntilArt("empty-window", {}),
                      msUntilArt("skinsmith", {atlas})});
    }
    const auto median = [&](int part) {
        return medianOf(times, [=](const std::array<double, 3>& run) { return run.at(part); });
    };
    QTextStream(stdout) << formatText(
        "first picture: %1 ms against %2 ms for an empty window and %3 ms to decode, %4 times\n",
        qRound(median(2)), qRound(median(1)), qRound(median(0)),
        QString::number(median(2) / (median(0) + median(1)), 'f', 2));
}

} // namespace
} // namespace skinsmith

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    skinsmith::measureStart(QApplication::arguments().value(1));
    return 0;
}
