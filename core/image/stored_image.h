#pragma once

#include <QByteArray>
#include <QImage>

#include <memory>
#include <mutex>

namespace skinsmith {

/// Pixels that never change, with the bytes of their file. Each is worked out from the other when it is first
/// needed, on any thread, and all copies share it. So a save encodes only what is new.
class StoredImage {
public:
    StoredImage() : StoredImage(QImage()) {}
    explicit StoredImage(QImage pixels);
    explicit StoredImage(QByteArray encoded);

    /// Straight Format_ARGB32; null if its bytes are no image.
    const QImage& pixels() const;
    /// The bytes that it was read from, or else a PNG.
    const QByteArray& encoded() const;

    /// A short hash of those bytes.
    const QString& fingerprint() const;

    bool operator==(const StoredImage& other) const;
    bool sharesDataWith(const StoredImage& other) const { return m_data == other.m_data; }
    /// The memory that it took when it was made.
    qsizetype bytes() const;

private:
    struct Data {
        bool startedEncoded = false;
        QImage pixels;
        QByteArray encoded;
        std::once_flag converted;
        QString fingerprint;
        std::once_flag hashed;
    };

    std::shared_ptr<Data> m_data = std::make_shared<Data>();
};

} // namespace skinsmith
