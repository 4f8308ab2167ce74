#include "core/formats/flatland/sprite_packer.h"

#include "core/files/files.h"
#include "core/formats/flatland/catalog_writer.h"
#include "core/formats/flatland/flatland_format.h"

#include <QDir>
#include <QSet>

namespace skinsmith {

namespace {

/// The path of each of the art's frames, with the new ones named as they are first asked for.
class CellNamer {
public:
    CellNamer(const Skin& skin, const Skin& art, SkinFiles& files)
        : m_art(art), m_files(files), m_root(skin.folder()) {
        std::ranges::transform(spriteOf(skin)->cellFiles, std::back_inserter(m_paths), &CellFile::path);
        m_paths.resize(art.frames.size());
        for (const QString& path : sourceFilesOf(skin)) {
            m_taken.insert(path);
        }
        for (const FramePlace& place : skin.places) {
            m_taken.insert(m_root.filePath(place.file));
        }
    }

    QString pathOf(int frame, const SpriteSheet& sheet, const QString& mode) {
        for (int number = 0; m_paths[frame].isEmpty(); ++number) {
            const QString file = sheet.cellPathFor(mode, number);
            if (const QString path = m_root.filePath(file); !m_taken.contains(path) && !isPresent(path)) {
                m_taken.insert(path);
                m_paths[frame] = file;
                m_files.setImage(file, m_art.frames[frame].pixels());
            }
        }
        return m_paths[frame];
    }

private:
    const Skin& m_art;
    SkinFiles& m_files;
    QDir m_root;
    QStringList m_paths;
    QSet<QString> m_taken;
};

} // namespace

Result<SkinFiles> packSprite(const Skin& skin, const Skin& art) {
    SkinFiles files = withFramesRepainted(skin, art);
    CellNamer names(skin, art, files);
    SpriteSheet sheet = *spriteOf(skin);
    sheet.kind = art.kind;
    const auto isUnchanged = [](const Clip& stored, const Clip& clip) {
        return stored.id == clip.id && stored.steps == clip.steps;
    };
    if (art.kind == skin.kind && std::ranges::equal(skin.clips, art.clips, isUnchanged)) {
        return files;
    }
    sheet.modes.clear();
    for (Clip clip : art.clips) {
        clip.steps = atOneRate(clip.steps).steps;
        const Clip* before = clip.origin ? &skin.clips[*clip.origin] : nullptr;
        SpriteMode mode = before != nullptr ? *spriteOf(skin)->modeWithId(before->id) : SpriteMode();
        mode.id = clip.id;
        if (before != nullptr ? before->steps.first().durationMs != clip.steps.first().durationMs
                              : clip.fps() != sheet.fps) {
            mode.fps = clip.fps();
        }
        // An entry goes with its file, and so do the comments on it.
        QList<SpriteCell> old = std::exchange(mode.cells, {});
        for (const Step& step : clip.steps) {
            const QString path = names.pathOf(step.frame, sheet, clip.id);
            const auto entry = std::ranges::find_if(old, [&](const SpriteCell& cell) {
                return QDir::cleanPath(cell.path) == QDir::cleanPath(path);
            });
            mode.cells.append(entry != old.end() ? old.takeAt(entry - old.begin()) : SpriteCell{path});
        }
        sheet.modes.append(mode);
    }
    const Result<QByteArray> yaml = yamlOf(sheet);
    if (!yaml) {
        return yaml.error();
    }
    files.texts.insert(sheet.file, *yaml);
    return files;
}

} // namespace skinsmith
