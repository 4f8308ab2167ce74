// Measures how long the real window takes to answer a scrub, and what it costs while paused.

#include "app/studio/main_window.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/rules/named_rules.h"
#include "widgets/stage/stage_handles.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

#include <ctime>

namespace skinsmith {
namespace {

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

QString spreadOf(QList<double> times) {
    std::ranges::sort(times);
    const auto at = [&](int percent) {
        return QString::number(times[(times.size() - 1) * percent / 100], 'f', 1);
    };
    return formatText("median %1 ms, 99th percentile %2 ms, worst %3 ms", at(50), at(99), at(100));
}

QString dragTimes(const QWidget& window) {
    QList<double> times;
    const QPointF hold = window.findChild<StageView*>()->toView().map(QPointF(440, 400));
    for (int move = 0; move <= 200; ++move) {
        const QPointF point = hold - QPointF(move, 0);
        const QEvent::Type type = move == 0     ? QEvent::MouseButtonPress
                                  : move == 200 ? QEvent::MouseButtonRelease
                                                : QEvent::MouseMove;
        QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
        QElapsedTimer timer;
        timer.start();
        QApplication::sendEvent(window.findChild<StageHandles*>(), &event);
        QApplication::processEvents();
        QGuiApplication::sync();
        times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return spreadOf(times);
}

/// From the selection changing to the whole window being painted and flushed.
QString scrubTimes(DocumentManager& documents) {
    constexpr int passes = 4;
    QList<double> times;
    for (int pass = 0; pass < passes; ++pass) {
        for (int clip = 0; clip < documents.skin().clipCount(); ++clip) {
            for (int step = 0; step < documents.skin().clips[clip].stepCount(); ++step) {
                QElapsedTimer timer;
                timer.start();
                documents.player().selectFrame({clip, step});
                QApplication::processEvents();
                QGuiApplication::sync();
                times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
        }
    }
    return spreadOf(times);
}

QString processorShare() {
    constexpr int watchedMs = 3000;
    runFor(500);
    const std::clock_t before = std::clock();
    runFor(watchedMs);
    return formatText("%1 ms of processor time in %2 ms", (std::clock() - before) * 1000 / CLOCKS_PER_SEC,
                      watchedMs);
}

int measure(const QString& path) {
    const QTemporaryDir settingsFolder;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settingsFolder.path());
    QTextStream out(stdout);
    const Result<Inspection> inspection = openSkin(path, builtInContract(BuiltInContract::SmolForge));
    if (!inspection) {
        out << inspection.error().message << Qt::endl;
        return 1;
    }
    Workspace workspace;
    workspace.restore(QSettings());
    MainWindow window(workspace);
    window.setGeometry(0, 0, 1920, 1080);
    window.show();
    DocumentManager& documents = workspace.documents;
    documents.adopt(bakedProjectOf(*inspection));
    documents.player().setPlaying(false);
    runFor(2000);

    for (const auto& [view, name] : viewNames) {
        workspace.view.set(view);
        runFor(200);
        out << name << ": " << scrubTimes(documents) << Qt::endl;
    }
    workspace.view.set(View::Stage);
    documents.player().selectFrame({});
    runFor(200);
    out << "dragging on the stage: " << dragTimes(window) << Qt::endl;

    workspace.view.set(View::Frame);
    workspace.canvas.edit([](CanvasOptions& options) { options.onion = {.before = 7, .after = 7}; });
    documents.setSpotlight(rule::geometrySafeBounds);
    out << "frame, every ghost and lit pixels: " << scrubTimes(documents) << Qt::endl;
    out << "paused: " << processorShare() << Qt::endl;
    documents.player().setPlaying(true);
    out << "playing: " << processorShare() << Qt::endl;
    return 0;
}

} // namespace
} // namespace skinsmith

int main(int argc, char** argv) {
    skinsmith::shareOneHeap();
    const QApplication application(argc, argv);
    return skinsmith::measure(QApplication::arguments().value(1, ":/samples/thunder-smith-flawed"));
}
