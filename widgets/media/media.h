#pragma once

#include <QList>
#include <QObject>
#include <QtPlugin>

#include <functional>
#include <memory>

namespace skinsmith {

/// All that Skinsmith asks of Qt Multimedia. It is a plug-in, so that the studio starts without those
/// libraries. What a function gives back goes on until it is destroyed.
class Media {
public:
    using Job = std::unique_ptr<QObject>;

    struct SoundListener {
        /// One channel of 16-bit samples.
        std::function<void(const QList<qint16>& samples, int sampleRate)> take;
        std::function<void(bool failed)> finish;
    };

    Media() = default;
    virtual ~Media() = default;
    Q_DISABLE_COPY_MOVE(Media)

    /// Null if no decoder is installed.
    virtual Job decodeSound(const QString& path, const SoundListener& listener) = 0;
    /// Null if there is nothing to play on.
    virtual Job playSound(const QList<qint16>& samples, int sampleRate) = 0;
};

} // namespace skinsmith

Q_DECLARE_INTERFACE(skinsmith::Media, "skinsmith.Media/2")
