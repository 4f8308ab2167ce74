// Measures opening and saving a project that was made from a folder of raw strips.

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/cel_edits.h"
#include "core/files/files.h"
#include "core/files/zip_reader.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/image/image_reader.h"
#include "core/rules/inspect.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <sys/resource.h>

namespace {

template <typename Work>
double medianMsOf(Work work) {
    std::array<double, 9> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = static_cast<double>(timer.elapsed());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

int main(int argc, char** argv) {
    using namespace skinsmith;
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::arguments().value(1);
    const ReadResult<QByteArray> bytes = readFile(path, limits::zipBytes);
    if (!bytes) {
        QTextStream(stderr) << "Usage: project-benchmark FILE.skinsmith\n";
        return 2;
    }
    const FileSet files = *readZip(*bytes);
    const auto decodeMs = [&](const QString& folder) {
        return medianMsOf([&] {
            for (const auto& [name, image] : files.asKeyValueRange()) {
                std::ignore = name.startsWith(folder) && decodeImage(image);
            }
        });
    };
    const double openMs = medianMsOf([&] { std::ignore = openSkin(path); });
    Project project = *readProjectFile(path);
    const double saveMs = medianMsOf([&, x = 0]() mutable {
        QImage pixels = layerPixels(project, project.frames.firstKey(), project.layers.first().id);
        pixels.setPixel(x, 0, qRgb(x, 0, 0));
        ++x;
        setLayerPixels(project, project.frames.firstKey(), project.layers.first().id, pixels);
        std::ignore = encodeProject(project, {});
    });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    QTextStream(stdout) << formatText("open and check: %1 ms; decoding its cels: %2 ms, and its sources: %3 "
                                      "ms; encoding after one stroke: %4 ms; peak memory: %5 MB\n",
                                      openMs, decodeMs("cels/"), decodeMs("sources/"), saveMs,
                                      usage.ru_maxrss / 1024);
}
