// Measures how long the real window takes to answer the pointer on a full atlas, and what strokes cost in
// memory. Usage: drawing-benchmark [STROKES]

#include "app/studio/main_window.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/edit/cel_edits.h"
#include "core/edit/layer_edits.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/pose_edits.h"
#include "widgets/canvas/canvas.h"
#include "widgets/puppet/pose_layer.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QMouseEvent>
#include <QRandomGenerator>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

namespace skinsmith {

namespace {

qint64 residentMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmRSS:")).simplified().split(' ').value(1).toLongLong() / 1024;
}

QString spreadOf(QList<double> times) {
    std::ranges::sort(times);
    const auto at = [&](int percent) {
        return QString::number(times[(times.size() - 1) * percent / 100], 'f', 1);
    };
    return formatText("median %1 ms, 99th percentile %2 ms", at(50), at(99));
}

/// From the event to the whole window being painted and flushed.
double timeEvent(Canvas& canvas, QEvent::Type type, QPointF pixel) {
    const QPointF point = canvas.viewport().toView(pixel);
    QMouseEvent event(type, point, canvas.mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
    QElapsedTimer timer;
    timer.start();
    QApplication::sendEvent(&canvas, &event);
    QApplication::processEvents();
    QGuiApplication::sync();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The first frames of each clip have the whole character at 4× on each of eight layers.
Project eightLayersAtFourTimes(const Inspection& source) {
    Project project = blankProject(source.contract, source.skin.identity, 4);
    for (int layer = 1; layer < 8; ++layer) {
        project.writableLayer(addPaintLayer(project, layer))->blend =
            layer == 4 ? BlendMode::Multiply : BlendMode::Normal;
    }
    for (int clip = 0; clip < source.skin.clipCount(); ++clip) {
        for (int step = 0; step < 4; ++step) {
            const QImage master =
                placed(source.skin.frameAt({clip, step}).pixels(), {4}, project.cell * 4, Texture::Painted);
            for (const Layer& layer : QList(project.layers)) {
                setLayerPixels(project, project.clips[clip].steps[step].frame, layer.id, master);
            }
        }
    }
    return project;
}

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// As a project is once it has been saved: a recovery copy then encodes only the cels that change.
void showAlone(DocumentManager& documents, const Project& project) {
    std::ignore = encodeProject(project, QDir::root());
    documents.close(documents.current());
    documents.adoptUntitled(project);
    runFor(2000);
}

/// Each stroke crosses much of a frame, in a colour of its own.
QString timeStrokes(Workspace& workspace, Canvas& canvas, Tool tool, int strokes) {
    QRandomGenerator random(1);
    const auto anywhere = [&] { return QPointF(random.bounded(192), random.bounded(208)); };
    QList<double> moves;
    QList<double> releases;
    workspace.tools.choose(tool);
    const qint64 before = residentMegabytes();
    for (int stroke = 0; stroke < strokes; ++stroke) {
        workspace.documents.player().selectFrame(
            {stroke % workspace.documents.skin().clipCount(), stroke % 4});
        workspace.drawing.colours.edit(
            [&](Colours& colours) { colours.primary = random.generate() | 0xff000000; });
        QApplication::processEvents();
        QPointF point = anywhere();
        moves.append(timeEvent(canvas, QEvent::MouseButtonPress, point));
        for (int move = 0; move < 3; ++move) {
            point = anywhere();
            moves.append(timeEvent(canvas, QEvent::MouseMove, point));
        }
        releases.append(timeEvent(canvas, QEvent::MouseButtonRelease, point));
    }
    return formatText("moving: %1; letting go: %2; %3 strokes added %4 MB", spreadOf(moves),
                      spreadOf(releases), strokes, residentMegabytes() - before);
}

} // namespace

} // namespace skinsmith

int main(int argc, char** argv) {
    using namespace skinsmith;
    const QTemporaryDir scratch;
    qputenv("XDG_DATA_HOME", scratch.path().toUtf8());
    skinsmith::shareOneHeap();
    const QApplication application(argc, argv);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    Workspace workspace;
    workspace.restore(QSettings());
    MainWindow window(workspace);
    window.setGeometry(0, 0, 1920, 1080);
    window.show();
    workspace.documents.adopt(bakedProjectOf(*openSkin(":/samples/thunder-smith-flawed")));
    runFor(2000);

    const int strokes = std::max(10, QApplication::arguments().value(1, "1000").toInt());
    QTextStream out(stdout);
    Canvas& canvas = *window.findChild<Canvas*>();
    out << "soft brush, " << timeStrokes(workspace, canvas, Tool::Brush, strokes) << Qt::endl;
    out << "pencil, " << timeStrokes(workspace, canvas, Tool::Pencil, strokes / 5) << Qt::endl;
    out << "move, " << timeStrokes(workspace, canvas, Tool::Move, strokes / 10) << Qt::endl;
    showAlone(workspace.documents, eightLayersAtFourTimes(workspace.documents.inspection()));
    workspace.documents.setActiveLayer(4);
    workspace.drawing.options.edit([](ToolOptions& options) { options.brushSize = 24; });
    out << "soft brush on eight layers at 4×, " << timeStrokes(workspace, canvas, Tool::Brush, strokes / 2)
        << Qt::endl;
    const CutOut figure = *cutOutFigure(placed(openSkin(":/samples/thunder-smith")->skin.frames[0].pixels(),
                                               {8}, {1536, 1664}, Texture::Painted),
                                        {}, 1024);
    showAlone(workspace.documents, animateFigure(proposePuppet(figure.pixels), figure.texture,
                                                 workspace.documents.contract(), {"a", "A"})
                                       .after.project);
    workspace.documents.player().selectFrame({0, 0});
    const QPointF hold = canvas.viewport().toArt(window.findChild<PoseLayer*>()->placeOf(1, Grip::Turn));
    QList<double> poses{timeEvent(canvas, QEvent::MouseButtonPress, hold)};
    for (int move = 0; move < 300; ++move) {
        poses.append(timeEvent(canvas, QEvent::MouseMove, hold + QPointF((move % 40) - 20, 0)));
    }
    out << "posing a 1024 px master: " << spreadOf(poses) << Qt::endl;
}
