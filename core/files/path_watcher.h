#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace skinsmith {

/// Says when some files may have changed. It goes on while they, or their folders, are away.
class PathWatcher : public QObject {
    Q_OBJECT

public:
    explicit PathWatcher(QObject* parent = nullptr);

    /// In place of those before. Call it again after each signal, since a watch dies with its file.
    void watch(const QStringList& files);
    /// Acts as if one had changed.
    void poke() { m_quiet.start(); }

signals:
    /// Once they have been left alone for long enough that a save of several files has finished.
    void changed();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QTimer m_poll;
    QStringList m_files;
    QString m_stamps;
};

/// Each file's size and times, which differ once any of them has been changed or replaced.
QString stampsOf(const QStringList& files);

} // namespace skinsmith
