#pragma once

#include "core/base/result.h"

#include <QList>

#include <functional>

class QObject;

namespace skinsmith {

/// One channel of 16-bit samples.
struct Sound {
    QString name;
    int sampleRate = 1;
    QList<qint16> samples;

    double durationMs() const { return 1000.0 * static_cast<double>(samples.size()) / sampleRate; }
    qsizetype sampleAt(double ms) const {
        return std::clamp<qsizetype>(qRound64(ms * sampleRate / 1000), 0, samples.size());
    }
};

/// Two seconds of made-up syllables.
Sound babble();

/// Decodes WAV, Ogg or MP3 in the background, and calls `done` once unless `context` is gone.
void decodeSound(const QString& path, QObject* context,
                 const std::function<void(const Result<Sound>&)>& done);

} // namespace skinsmith
