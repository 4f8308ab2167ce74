#pragma once

#include "core/bake/baked_project.h"
#include "core/contracts/contract_reader.h"
#include "core/files/file_set.h"
#include "core/rules/inspect.h"

#include <QTemporaryDir>

namespace skinsmith::test {

enum Row : int { Idle, RunRight, RunLeft, Waving, Jumping, Failed, Waiting, Work, Review, Look };

const Contract& smolForge();
const Contract& codexPet();

/// An atlas of plain blocks that passes every contract, until a test spoils it.
class TestAtlas {
public:
    /// 60×160, standing on the anchor.
    static constexpr QRect body{66, 32, 60, 160};

    explicit TestAtlas(int version = 1);

    static QPoint cornerOf(int row, int column) { return {column * 192, row * 208}; }
    static int frameCountOf(int row);

    TestAtlas& paint(int row, int column, const QRect& area, QRgb colour);
    TestAtlas& dot(int row, int column, QPoint point, QRgb colour) {
        return paint(row, column, {point, point}, colour);
    }
    /// Replaces a cell's art with a block in the cell's own shade, with a stripe at its row's own height.
    TestAtlas& pose(int row, int column, const QRect& block);
    TestAtlas& poseRow(int row, const QRect& block);

    QImage strip(int row) const { return m_image.copy(0, row * 208, frameCountOf(row) * 192, 208); }
    const QImage& image() const { return m_image; }
    BakedProject inspected(const Contract& contract = smolForge()) const;

private:
    QImage m_image;
};

BakedProject inspectImage(const QImage& image, const Contract& contract = smolForge());

/// A folder that is removed with the object.
class Scratch {
public:
    QString path(const QString& name = {}) const;
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const QImage& image) const;
    /// `folder/pet.json` with `folder/spritesheet.webp`. Returns the folder.
    QString writePet(const QString& folder, const QByteArray& manifest = "{}", int version = 1) const;

    /// `folder/source` with the nine strips of a sound atlas, and `from` replaced by `to` in its manifest,
    /// both as for json(). Returns the folder.
    QString writePackage(const QString& folder, const QByteArray& from = {}, const QByteArray& to = {}) const;

private:
    QTemporaryDir m_folder;
};

/// Turns single quotes into double ones, because moc cannot read a raw string that holds braces.
QByteArray json(QByteArray singleQuoted);

BakedProject inspectPath(const QString& path, const std::optional<Contract>& contract = std::nullopt);
/// A `.aseprite` file of 4×4 RGB frames, each one colour in a layer that has this blend mode, with one tag.
QByteArray asepriteFile(const QList<QRgb>& frames, const QByteArray& tag, int blendMode = 0,
                        int direction = 0);

QByteArray bytesOf(const QString& path);
/// Every file beneath the folder.
FileSet treeOf(const QString& folder);
QImage pixelsOf(const QString& path);
QImage straight(const QImage& image);

/// A line for each finding: "rule severity [clip [frame]]".
QStringList linesOf(const Findings& findings);
QStringList linesOf(const Inspection& inspection);

/// The same without the visual rules, which the shapes that test an exact rule would often break too.
QStringList exactLinesOf(const Inspection& inspection);

QString sourcePath(const QString& relative);
QString samplePath();
QString flawedSamplePath();

} // namespace skinsmith::test

/// Like QVERIFY(text.contains(part)), but a failure shows the text.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(QString(text)))
