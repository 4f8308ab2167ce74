#include "widgets/media/media.h"

#include <QAudioBuffer>
#include <QAudioDecoder>
#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QFileInfo>
#include <QMediaDevices>
#include <QUrl>

namespace skinsmith {

namespace {

QList<qint16> monoOf(const QAudioBuffer& buffer) {
    constexpr double fullScale = 32'767;
    const QAudioFormat format = buffer.format();
    const auto* bytes = buffer.constData<char>();
    QList<qint16> samples;
    for (qsizetype frame = 0; frame < buffer.frameCount(); ++frame) {
        double sum = 0;
        for (int channel = 0; channel < format.channelCount(); ++channel) {
            sum += format.normalizedSampleValue(
                bytes + (((frame * format.channelCount()) + channel) * format.bytesPerSample()));
        }
        samples.append(static_cast<qint16>(std::clamp(sum / format.channelCount(), -1.0, 1.0) * fullScale));
    }
    return samples;
}

QUrl urlOf(const QString& path) {
    return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
}

} // namespace

class QtMedia : public QObject, public Media {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "skinsmith.Media/2")
    Q_INTERFACES(skinsmith::Media)

public:
    QtMedia() {
        // Older Qt prefers GStreamer, which decodes nothing without further packages.
        if (!qEnvironmentVariableIsSet("QT_MEDIA_BACKEND")) {
            qputenv("QT_MEDIA_BACKEND", "ffmpeg");
        }
    }

    Job decodeSound(const QString& path, const SoundListener& listener) override {
        auto decoder = std::make_unique<QAudioDecoder>();
        if (!decoder->isSupported()) {
            return nullptr;
        }
        QAudioDecoder* source = decoder.get();
        connect(source, &QAudioDecoder::bufferReady, source, [=] {
            const QAudioBuffer buffer = source->read();
            listener.take(monoOf(buffer), std::max(1, buffer.format().sampleRate()));
        });
        connect(source, &QAudioDecoder::finished, source, [=] { listener.finish(false); });
        connect(
            source, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), source,
            [=] { listener.finish(true); }, Qt::QueuedConnection);
        source->setSource(urlOf(path));
        source->start();
        return decoder;
    }

    Job playSound(const QList<qint16>& samples, int sampleRate) override {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return nullptr;
        }
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        auto sink = std::make_unique<QAudioSink>(device, format);
        auto* output = new QBuffer(sink.get());
        output->setData(QByteArray(reinterpret_cast<const char*>(samples.constData()),
                                   samples.size() * format.bytesPerSample()));
        output->open(QIODevice::ReadOnly);
        sink->start(output);
        return sink->error() == QAudio::OpenError ? nullptr : std::move(sink);
    }
};

} // namespace skinsmith

#include "qt_media.moc"
