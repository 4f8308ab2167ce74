#pragma once

#include "core/compare/git.h"
#include "core/formats/repository.h"
#include "core/formats/skin_finder.h"
#include "core/image/sketch.h"
#include "core/model/skin.h"

namespace skinsmith {

/// Each file's size, by its path from the skin's folder.
using FileSizes = QMap<QString, qint64>;

/// A skin's folder; or the file itself, for a skin that is only that.
QString placeOfSkin(const QString& entry);

/// What a repository's settings ask of a skin beyond its contract.
class GalleryRules {
public:
    explicit GalleryRules(Repository repository);

    /// Reads all the gallery's skins, if a duplicate is to be refused.
    void learnGallery();
    /// Whether a skin's faults depend on the other skins.
    bool comparesSkins() const { return !m_gallery.isEmpty(); }
    /// What git ignores is no part of a skin.
    const QStringList& ignoredFiles() const { return m_ignoredFiles; }

    /// Submissions whose files are all misnamed. Judging one says what it lacks.
    QList<SkinLocation> foldersWithoutASkin() const;
    FileSizes filesOnDisk(const QString& entry) const;
    /// `entry` says where the skin lives, which an earlier version of it does not, and `move` where that
    /// lived.
    Faults faultsOf(const Skin& skin, const QString& entry, const FileSizes& files, const Move& move) const;

private:
    struct Likeness {
        QString entry;
        /// Of the first frame of each of its first clips.
        QList<Sketch> poses;
    };

    static Likeness likenessOf(const Skin& skin);
    Faults faultsOfFiles(const Skin& skin, const QString& folderName, const FileSizes& files) const;
    Faults faultsOfCopying(const Skin& skin, const QString& entry) const;

    Repository m_repository;
    QStringList m_ignoredFiles;
    QList<Likeness> m_gallery;
};

} // namespace skinsmith
