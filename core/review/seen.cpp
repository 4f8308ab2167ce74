#include "core/review/seen.h"

#include "core/base/text.h"
#include "core/files/file_set.h"
#include "core/formats/skin_files.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>

namespace skinsmith {

namespace {

constexpr int hashDigits = 16;

QString shortHashOf(const QByteArray& bytes) {
    return sha256Of(bytes).left(hashDigits);
}

struct VisibleHash {
    explicit VisibleHash(const Frame& frame) {
        const QRect box = frame.metrics().visible.bounds;
        QByteArray bytes = formatText("%1 %2 %3 %4 %5 %6\n", frame.size().width(), frame.size().height(),
                                      box.x(), box.y(), box.width(), box.height())
                               .toLatin1();
        std::vector<quint32> line(box.width());
        for (int y = box.top(); y <= box.bottom(); ++y) {
            std::ranges::transform(
                rowOf(frame.pixels(), y).subspan(box.x(), box.width()), line.begin(),
                [](QRgb pixel) { return qToLittleEndian<quint32>(qAlpha(pixel) == 0 ? 0 : pixel); });
            bytes.append(reinterpret_cast<const char*>(line.data()),
                         std::ssize(line) * qsizetype{sizeof(quint32)});
        }
        text = shortHashOf(bytes);
    }

    QString text;
};

} // namespace

QString hashOfFrame(const Frame& frame) {
    return frame.measured<VisibleHash>().text;
}

QString hashOfClip(const Skin& skin, int clip) {
    QString text = nameOf(skin.clips[clip].playback, playbackNames);
    for (const Step& step : skin.clips[clip].steps) {
        text += formatText("\n%1 %2", hashOfFrame(skin.frames[step.frame]), qRound64(step.durationMs * 1000));
    }
    return shortHashOf(text.toLatin1());
}

QString hashOfFile(const Skin& skin, const QString& file) {
    QString clips;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        if (skin.clips[clip].file == file) {
            clips += hashOfClip(skin, clip);
        }
    }
    const SkinFiles held = filesOf(skin);
    if (!clips.isEmpty() && !held.texts.contains(file)) {
        return shortHashOf(clips.toLatin1());
    }
    // A checkout on Windows has other line ends.
    ReadResult<QByteArray> text = held.readText(QDir(skin.folder()).filePath(file), file);
    return shortHashOf(text ? text->replace("\r\n", "\n") : QByteArray());
}

QString hashOfClips(const Skin& skin) {
    QByteArray all;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        all += hashOfClip(skin, clip).toLatin1();
    }
    return QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace skinsmith
