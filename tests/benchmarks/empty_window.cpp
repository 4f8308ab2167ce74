// What the studio's start is measured against: a window of its size that shows one colour.
#include <QApplication>
#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setPalette(QColor(Qt::blue));
    window.resize(1440, 920);
    window.show();
    return QApplication::exec();
}
