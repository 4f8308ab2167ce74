// Times importing nine strips, against decoding them and encoding the atlas on one thread.
// Usage: import-benchmark [FOLDER_OF_STRIPS]

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/image_writer.h"
#include "core/rules/inspect.h"
#include "tests/support/spoilers.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

namespace skinsmith {

namespace {

template <typename Work>
double medianMsOf(const Work& work) {
    constexpr int runs = 7;
    QList<qint64> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.append(timer.elapsed());
    }
    return medianOf(times);
}

QString makeStrips(const QString& folder) {
    const Skin sample = openSkin(":/samples/thunder-smith")->skin;
    for (int clip = 0; clip < sample.clipCount(); ++clip) {
        QList<int> lefts;
        for (int step = 0; step < sample.clips[clip].stepCount(); ++step) {
            lefts.append(190 * step);
        }
        std::ignore = writeImage(folder + '/' + sample.clips[clip].id + ".png",
                                 test::rawStripOf(sample, clip, 2, 0xfff00ce6, lefts));
    }
    return folder;
}

void measureImport(const QString& given) {
    const QTemporaryDir scratch;
    const QString folder = given.isEmpty() ? makeStrips(scratch.filePath("strips")) : given;
    for (const QString name : {"atlas.png", "atlas.webp"}) {
        const QString output = scratch.filePath(name);
        const double ours = medianMsOf([&] {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + "/skinsmith-cli",
                          {"import", folder, "-o", output, "--force"});
            process.waitForFinished(-1);
        });
        const Skin result = openSkin(output)->skin;
        const double floor = medianMsOf([&] {
            for (const Clip& clip : result.clips) {
                std::ignore = readImageFile(folder + '/' + clip.id + ".png");
            }
            encodeFor(output, result.sheet->pixels);
        });
        QTextStream(stdout) << formatText("import to %1: %2 ms against %3 ms, %4 times\n", name, ours, floor,
                                          QString::number(ours / floor, 'f', 2));
    }
}

} // namespace

} // namespace skinsmith

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    skinsmith::measureImport(QCoreApplication::arguments().value(1));
    return 0;
}
