#include "core/image/pixels.h"
#include "core/image/resaving.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QtEndian>

namespace skinsmith::test {

class PngSuiteTest : public QObject {
    Q_OBJECT

    /// A second reader, from the PNG specification alone, that shares only zlib with the one under test.
    struct Png {
        explicit Png(const QByteArray& file) {
            for (qsizetype at = 8; at + 12 <= file.size();
                 at += 12 + qFromBigEndian<quint32>(file.constData() + at)) {
                chunks[file.mid(at + 4, 4)] +=
                    file.mid(at + 8, qFromBigEndian<quint32>(file.constData() + at));
            }
            header = chunks["IHDR"];
            depth = static_cast<uchar>(header[8]);
            type = static_cast<uchar>(header[9]);
            channels = std::array{1, 0, 3, 1, 2, 0, 4}.at(type);
        }

        int sampleOf(const QByteArray& row, int index) const {
            return depth == 16
                       ? qFromBigEndian<quint16>(row.constData() + (2L * index))
                       : (static_cast<uchar>(row[index * depth / 8]) >> (8 - depth - (index * depth % 8))) &
                             ((1 << depth) - 1);
        }

        QRgb pixelOf(const QByteArray& row, int x) const {
            const auto sample = [&](int channel) { return sampleOf(row, (x * channels) + channel); };
            const auto level = [&](int channel) {
                return qRound(255.0 * sample(channel) / ((1 << depth) - 1));
            };
            const QByteArray clear = chunks.value("tRNS");
            if (type == 3) {
                const QByteArray entry = chunks["PLTE"].mid(3L * sample(0), 3);
                return qRgba(entry[0], entry[1], entry[2], sample(0) < clear.size() ? clear[sample(0)] : 255);
            }
            bool isKey = !clear.isEmpty();
            for (int channel = 0; isKey && channel < channels; ++channel) {
                isKey = sample(channel) == qFromBigEndian<quint16>(clear.constData() + (2L * channel));
            }
            const int opaque = isKey ? 0 : 255;
            const int step = channels >= 3 ? 1 : 0;
            return qRgba(level(0), level(step), level(2 * step),
                         channels % 2 == 0 ? level(channels - 1) : opaque);
        }

        void unfilter(int filter, QByteArray& row, const QByteArray& above) const {
            const int stride = std::max(1, channels * depth / 8);
            for (int at = 0; at < row.size(); ++at) {
                const int left = at < stride ? 0 : static_cast<uchar>(row[at - stride]);
                const int up = static_cast<uchar>(above[at]);
                const int corner = at < stride ? 0 : static_cast<uchar>(above[at - stride]);
                const int paeth = std::ranges::min(
                    {left, up, corner}, {}, [=](int near) { return std::abs(left + up - corner - near); });
                row[at] =
                    static_cast<char>(row[at] + std::array{0, left, up, (left + up) / 2, paeth}.at(filter));
            }
        }

        QImage image() const {
            QImage result = blankImage(
                {qFromBigEndian<int>(header.constData()), qFromBigEndian<int>(header.constData() + 4)});
            const QByteArray data = qUncompress(QByteArray::fromHex("00100000") + chunks["IDAT"]);
            // Each pass's first pixel and spacing.
            const QList<QRect> passes =
                header[12] == 0 ? QList<QRect>{{0, 0, 1, 1}}
                                : QList<QRect>{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                               {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
            qsizetype at = 0;
            for (const QRect& pass : passes) {
                const int count = (result.width() - pass.x() + pass.width() - 1) / pass.width();
                QByteArray above(((count * channels * depth) + 7) / 8, 0);
                for (int y = pass.y(); count > 0 && y < result.height();
                     y += pass.height(), at += above.size() + 1) {
                    QByteArray row = data.mid(at + 1, above.size());
                    unfilter(data[at], row, above);
                    for (int x = 0; x < count; ++x) {
                        result.setPixel(pass.x() + (x * pass.width()), y, pixelOf(row, x));
                    }
                    above = row;
                }
            }
            return result;
        }

        QMap<QByteArray, QByteArray> chunks;
        QByteArray header;
        int depth = 0;
        int type = 0;
        int channels = 0;
    };

private slots:
    void everyLegalPngDecodesToItsPixels() {
        const QFileInfoList files =
            QDir(qEnvironmentVariable("SKINSMITH_CORPUS") + "/pngsuite").entryInfoList({"*.png"});
        if (files.isEmpty()) {
            QSKIP("SKINSMITH_CORPUS has no pngsuite.");
        }
        QStringList wrong;
        for (const QFileInfo& file : files) {
            wrong += pixelsOf(file.filePath()) == Png(bytesOf(file.filePath())).image()
                         ? QStringList()
                         : QStringList{file.fileName()};
        }
        QCOMPARE(wrong.join(' '), QString());
    }

    void everyLegalPngIsSavedOverWithExactlyTheEditedPixels() {
        const QFileInfoList files =
            QDir(qEnvironmentVariable("SKINSMITH_CORPUS") + "/pngsuite").entryInfoList({"*.png"});
        if (files.isEmpty()) {
            QSKIP("SKINSMITH_CORPUS has no pngsuite.");
        }
        for (const QFileInfo& file : files) {
            QImage edited = pixelsOf(file.filePath());
            edited.setPixel(0, 0, 0x80102030);
            QVERIFY2(Png(encodeInPlaceOf(file.filePath(), file.fileName(), edited)).image() == edited,
                     qPrintable(file.fileName()));
        }
    }
};

SKINSMITH_TEST(PngSuiteTest)

} // namespace skinsmith::test

#include "png_suite_test.moc"
