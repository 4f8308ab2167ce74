#include "core/documents/recovery.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/formats/review_file.h"
#include "core/formats/skin_format.h"
#include "core/rules/inspect.h"

#include <QDataStream>
#include <QDir>
#include <QScopedValueRollback>
#include <QStandardPaths>
#include <QUuid>
#include <QtEndian>

#include <cstring>

namespace skinsmith {

namespace {

constexpr QLatin1String recoveryMagic("Skinsmith recovery\n");
constexpr qint32 recoveryVersion = 2;

QString lockPathOf(const QString& recoveryFile) {
    return recoveryFile + ".lock";
}

/// Raw pixels under the fastest compression, since PNG would take several times as long.
Result<QByteArray> recoveryBytes(const BakedProject& baked, const QStringList& unsaved) {
    QByteArray bytes(recoveryMagic.data());
    QDataStream out(&bytes, QIODevice::Append);
    out.setVersion(QDataStream::Qt_6_4);
    Skin skin = baked.stored;
    SkinFiles files = baked.files;
    // Work that a runtime's files cannot hold comes back as an untitled project.
    if (!baked.hasOwnFile() && !lostByFlattening(baked).isEmpty() && !whyNoProjectFile(baked.project)) {
        skin = Skin{.format = &projectFormat(), .entryPath = untitledPath(), .review = skin.review};
    }
    if (formatOf(skin).has(Capability::Layers)) {
        const Result<QByteArray> zip = encodeProject(detached(baked.project), QDir::root());
        if (!zip) {
            return zip.error();
        }
        files = {.texts = {{QFileInfo(skin.entryPath).fileName(), *zip}}};
    }
    out << recoveryVersion << baked.project.identity.name << QDateTime::currentMSecsSinceEpoch()
        << formatOf(skin).id() << skin.entryPath << skin.folder() << unsaved << files.texts
        << files.images.keys();
    for (const DecodedImage& image : files.images) {
        const QImage pixels = image.pixels.copy();
        out << pixels.size() << qCompress(pixels.constBits(), pixels.sizeInBytes(), 1);
    }
    // Any other skin's review is in its sidecar already.
    out << (isBundled(skin.entryPath) ? encodeReview(skin.review) : QByteArray());
    return bytes;
}

/// Qt's own reader would take memory for as many as the file claims.
QStringList readRecoveredNames(QDataStream& in) {
    quint32 count = 0;
    in >> count;
    QStringList names;
    while (names.size() < count && in.status() == QDataStream::Ok) {
        in >> names.emplaceBack();
    }
    return names;
}

std::optional<QImage> readRecoveredImage(QDataStream& in) {
    QSize size;
    QByteArray packed;
    in >> size >> packed;
    const qint64 pixels = qint64{size.width()} * size.height();
    const QByteArray raw = size.isEmpty() || pixels > limits::imagePixels || packed.size() < 4 ||
                                   qFromBigEndian<quint32>(packed.constData()) != pixels * sizeof(QRgb)
                               ? QByteArray()
                               : qUncompress(packed);
    if (raw.isEmpty() || raw.size() != pixels * qint64{sizeof(QRgb)}) {
        return std::nullopt;
    }
    QImage image(size, QImage::Format_ARGB32);
    std::memcpy(image.bits(), raw.constData(), raw.size());
    return image;
}

} // namespace

RecoveryKeeper::RecoveryKeeper(Document& document, const QString& folder)
    : QObject(&document),
      m_document(document),
      m_path(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery")),
      m_lock(lockPathOf(m_path)) {
    m_thread.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        const auto writeGently = [write = writer()] {
            lowerThreadPriority();
            return write();
        };
        runOn(&m_thread, this, writeGently, [this](const Status& written) {
            if (!written) {
                emit failed(formatText(tr("Unsaved work is not protected against a crash. %1"),
                                       written.error().message));
            }
        });
    });
    connect(&document, &Document::stateChanged, this, &RecoveryKeeper::follow);
}

RecoveryKeeper::~RecoveryKeeper() {
    m_thread.waitForDone();
    QFile::remove(m_path);
}

Status RecoveryKeeper::keepNow() {
    m_thread.waitForDone();
    return m_document.isModified() ? writer()() : Done{};
}

void RecoveryKeeper::follow() {
    if (!m_document.isModified()) {
        m_delay.stop();
        if (m_lock.isLocked()) {
            m_thread.start([path = m_path] { QFile::remove(path); });
        }
    } else if (!m_delay.isActive()) {
        // Not restarted by later changes, or steady drawing would put it off for ever.
        m_delay.start();
    }
}

std::function<Status()> RecoveryKeeper::writer() {
    if (!m_lock.isLocked() && QDir().mkpath(QFileInfo(m_path).path())) {
        m_lock.tryLock();
    }
    return [path = m_path, baked = m_document.baked(), unsaved = m_document.unsavedFiles()] {
        const QScopedValueRollback leavesCoreForDrawing(staysOnOneCore(), true);
        const Result<QByteArray> bytes = recoveryBytes(baked, unsaved);
        return bytes ? writeFile(path, *bytes) : bytes.error();
    };
}

Project RecoveredWork::over(const BakedProject& disk) const {
    if (project) {
        return *project;
    }
    return projectFrom(
        inspect(rereadSkin(disk.stored, mergedWithDisk(disk.stored, files, unsaved)), disk.contract));
}

bool RecoveredWork::isOlderThanDisk() const {
    return std::ranges::any_of(unsaved, [this](const QString& each) {
        return QFileInfo(QDir(folder).filePath(each)).lastModified() > time;
    });
}

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QStringList abandonedRecoveryFiles(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockPathOf(file.filePath()));
        lock.setStaleLockTime(0);
        if (lock.tryLock()) {
            paths.append(file.filePath());
        }
    }
    return paths;
}

Result<RecoveredWork> readRecoveryFile(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, 2 * limits::fileBytes);
    if (!bytes) {
        return errorIn(path, bytes.error().cause);
    }
    const Error damaged = errorIn(path, Tr::tr("This recovery file is damaged."));
    QDataStream in(*bytes);
    in.setVersion(QDataStream::Qt_6_4);
    in.skipRawData(recoveryMagic.size());
    qint32 version = 0;
    in >> version;
    if (!bytes->startsWith(recoveryMagic.data()) || version < 1 || version > recoveryVersion) {
        if (bytes->startsWith(recoveryMagic.data()) && version > recoveryVersion) {
            return errorIn(path, Tr::tr("This recovery file is from a newer Skinsmith."));
        }
        return damaged;
    }
    RecoveredWork work{.file = path};
    qint64 time = 0;
    // The entry's own name says which format reads it.
    QString formatId;
    in >> work.name >> time >> formatId >> work.location.entry >> work.folder;
    work.unsaved = readRecoveredNames(in);
    in >> work.files.texts;
    for (const QString& file : readRecoveredNames(in)) {
        const std::optional<QImage> image = readRecoveredImage(in);
        if (!image) {
            return damaged;
        }
        work.files.setImage(file, *image);
    }
    QByteArray review;
    if (version > 1) {
        in >> review;
    }
    if (!review.isEmpty()) {
        work.review = decodeReview(review);
    }
    if (in.status() != QDataStream::Ok) {
        return damaged;
    }
    if (formatOfFile(work.location.entry).has(Capability::Layers)) {
        const QString name = QFileInfo(work.location.entry).fileName();
        const ReadResult<Project> project = decodeProject(work.files.texts.value(name), QDir::root());
        if (!project) {
            return damaged;
        }
        work.files = {};
        work.project = *project;
    }
    work.time = QDateTime::fromMSecsSinceEpoch(time);

    work.location.path = work.location.entry;
    return work;
}

} // namespace skinsmith
