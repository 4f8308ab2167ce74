#include "widgets/sound/sound.h"

#include "core/base/read_failure.h"
#include "core/base/text.h"
#include "widgets/media/media_loader.h"

#include <QFileInfo>
#include <QTimer>

#include <cmath>
#include <memory>
#include <numbers>

namespace skinsmith {
namespace {

constexpr double fullScale = 32'767;

} // namespace

Sound babble() {
    struct Syllable {
        double pitch;
        double seconds;
        double pause;
    };
    constexpr auto syllables = std::to_array<Syllable>({{330, 0.16, 0.03},
                                                        {392, 0.12, 0.02},
                                                        {349, 0.26, 0.16},
                                                        {294, 0.12, 0.02},
                                                        {330, 0.14, 0.03},
                                                        {440, 0.18, 0.04},
                                                        {392, 0.14, 0.03},
                                                        {262, 0.42, 0.13}});
    Sound sound{Tr::tr("Sample speech"), 44'100};
    for (const Syllable& syllable : syllables) {
        const int length = qRound(syllable.seconds * sound.sampleRate);
        for (int index = 0; index < length; ++index) {
            const double angle = 2 * std::numbers::pi * syllable.pitch * index / sound.sampleRate;
            const double voice = std::sin(angle) + (0.5 * std::sin(2 * angle)) + (0.3 * std::sin(3 * angle));
            sound.samples.append(
                static_cast<qint16>(0.25 * fullScale * voice * std::sin(std::numbers::pi * index / length)));
        }
        sound.samples.resize(sound.samples.size() + qRound(syllable.pause * sound.sampleRate));
    }
    return sound;
}

void decodeSound(const QString& path, QObject* context,
                 const std::function<void(const Result<Sound>&)>& done) {
    constexpr int longestMinutes = 10;
    const Result<Media*> media = loadMedia();
    if (!media) {
        done(media.error());
        return;
    }
    const auto sound = std::make_shared<Sound>(Sound{QFileInfo(path).fileName()});
    // Qt 6.4 says nothing at all about a file that FFmpeg cannot open, so silence has to count as failure.
    auto* watchdog = new QTimer(context);
    watchdog->start(std::chrono::seconds(4));
    const auto finish = [=](const Result<Sound>& result) {
        if (watchdog->isActive()) {
            watchdog->stop();
            watchdog->deleteLater();
            done(result);
        }
    };
    const auto end = [=](bool failed) {
        failed || sound->samples.isEmpty()
            ? finish(errorIn(path, Tr::tr("No sound could be read from it. Use a WAV, Ogg or MP3 file.")))
            : finish(*sound);
    };
    const auto take = [=](const QList<qint16>& samples, int sampleRate) {
        if (!watchdog->isActive()) {
            return;
        }
        watchdog->start();
        sound->sampleRate = sampleRate;
        sound->samples += samples;
        if (sound->durationMs() > longestMinutes * 60'000) {
            finish(errorIn(path, formatText(Tr::tr("The sound is over %1 minutes long, which is the limit."),
                                            longestMinutes)));
        }
    };
    QObject::connect(watchdog, &QTimer::timeout, context, [=] { end(true); });
    if (Media::Job job = QFileInfo(path).isFile() ? (*media)->decodeSound(path, {take, end}) : nullptr) {
        job.release()->setParent(watchdog);
    } else {
        end(true);
    }
}

} // namespace skinsmith
