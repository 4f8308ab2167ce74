#include "widgets/sound/sound.h"

#include "core/support/read_failure.h"
#include "core/support/text.h"

#include <QAudioDecoder>
#include <QFileInfo>
#include <QTimer>
#include <QUrl>

#include <cmath>
#include <memory>
#include <numbers>

namespace skinsmith {
namespace {

constexpr double fullScale = 32'767;

void appendAsMono(Sound& sound, const QAudioBuffer& buffer) {
    const QAudioFormat format = buffer.format();
    const auto* bytes = buffer.constData<char>();
    sound.sampleRate = std::max(1, format.sampleRate());
    for (qsizetype frame = 0; frame < buffer.frameCount(); ++frame) {
        double sum = 0;
        for (int channel = 0; channel < format.channelCount(); ++channel) {
            sum += format.normalizedSampleValue(
                bytes + (((frame * format.channelCount()) + channel) * format.bytesPerSample()));
        }
        sound.samples.append(
            static_cast<qint16>(std::clamp(sum / format.channelCount(), -1.0, 1.0) * fullScale));
    }
}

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
    Sound sound{Tr::tr("Babble"), 44'100};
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
    auto* decoder = new QAudioDecoder(context);
    const auto sound = std::make_shared<Sound>(Sound{QFileInfo(path).fileName()});
    // Qt 6.4 says nothing at all about a file that FFmpeg cannot open, so silence has to count as failure.
    auto* watchdog = new QTimer(decoder);
    watchdog->start(std::chrono::seconds(4));
    const auto finish = [=](const Result<Sound>& result) {
        watchdog->stop();
        decoder->disconnect(context);
        decoder->deleteLater();
        done(result);
    };
    const auto refuse = [=] {
        finish(errorIn(path, Tr::tr("No sound could be read from it. Use a WAV, Ogg or MP3 file.")));
    };
    QObject::connect(decoder, &QAudioDecoder::bufferReady, context, [=] {
        watchdog->start();
        appendAsMono(*sound, decoder->read());
        if (sound->durationMs() > longestMinutes * 60'000) {
            finish(errorIn(path, fill(Tr::tr("The sound is over %1 minutes long, which is the limit."),
                                      longestMinutes)));
        }
    });
    QObject::connect(decoder, &QAudioDecoder::finished, context,
                     [=] { sound->samples.isEmpty() ? refuse() : finish(*sound); });
    QObject::connect(decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), context, refuse);
    QObject::connect(watchdog, &QTimer::timeout, context, refuse);
    if (!decoder->isSupported() || !QFileInfo(path).isFile()) {
        refuse();
        return;
    }
    decoder->setSource(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
    decoder->start();
}

} // namespace skinsmith
