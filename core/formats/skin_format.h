#pragma once

#include "core/contracts/contract_reader.h"
#include "core/files/file_set.h"
#include "core/formats/skin_files.h"
#include "core/model/inspection.h"

#include <functional>

namespace skinsmith {

struct Draft;

/// What only the user can say about Flatland3 art.
struct SpriteHints {
    /// The game's item and NPC YAML.
    QString contentPath;
    /// Makes a bare image a cell of this kind.
    std::optional<SpriteKind> kind;
};

enum class Start { Blank, Sample };

/// What a format is, in the terms that the rest of the program may go by.
enum class Capability {
    /// A skin is one image file.
    OneImage = 1 << 0,
    /// It has a JSON manifest that names the skin, and a licence may lie beside that.
    Identity = 1 << 1,
    /// Its manifest names one sheet, which can go to another such format as it is.
    NamedSheet = 1 << 2,
    /// Its clips go by the contract's action names, and may have variants.
    Actions = 1 << 3,
    /// Its skins are listed in a catalog, whose folder they share.
    Catalog = 1 << 4,
    /// Skins convert to and from it.
    Conversion = 1 << 5,
    /// A skin is one file. Any other is a folder.
    OneFile = 1 << 6,
    /// Its file holds a project, and a skin is what that bakes to.
    Layers = 1 << 7,
    /// It is made from a `source` folder by a build.
    Build = 1 << 8,
};
using Capabilities = QFlags<Capability>;

/// What one skin is, which may be narrower than its format.
struct FormatLabel {
    /// As `--json` gives it.
    QString id;
    QString text;
    /// Who draws it, where the format records that.
    QString usedBy;
};

/// What a format asks of clips that are added or changed.
struct ClipRules {
    double shortestStepMs = 1000.0 / 60;
    /// A clip that can be neither renamed nor removed.
    QString requiredClip;
    /// The names that the runtime would play.
    QStringList usualNames;
    std::optional<QString> (*whyBadName)(const QString&) = nullptr;
    /// All frames of a clip last equally long.
    bool hasOneRate = false;
    /// The contract says how long each frame lasts.
    bool hasFixedTiming = false;
};

/// Where a copy of a skin goes within the folder that the user named, and what goes with it.
struct CopyLayout {
    /// Each is empty or ends in a slash: for a copy laid out like the original, and for the usual layout.
    QString subfolder;
    QString usualSubfolder;
    /// Files that are copied as they are, such as a licence: beside the manifest, and around the subfolder.
    FileSet companions;
    FileSet outerFiles;
    /// Files that may be there already and are brought up to date, such as a catalog's manifest.
    FileSet updates;
};

/// How one kind of skin is found, read, changed and made. See docs/architecture.md for adding one.
class SkinFormat {
public:
    struct Info {
        /// As it is typed on the command line.
        const char* id = "";
        /// For lists, in the translation context "Format".
        const char* title = "";
        Capabilities capabilities;
        BuiltInContract contract = BuiltInContract::SmolForge;
        /// Each marks a folder as one skin. A new skin gets the first.
        QStringList manifests;
    };

    explicit SkinFormat(Info info) : m_info(std::move(info)) {}
    virtual ~SkinFormat() = default;
    Q_DISABLE_COPY_MOVE(SkinFormat)

    QString id() const { return m_info.id; }
    QString title() const;
    Capabilities capabilities() const { return m_info.capabilities; }
    bool has(Capability capability) const { return m_info.capabilities.testFlag(capability); }
    const Contract& contract() const { return builtInContract(m_info.contract); }
    const QStringList& manifests() const { return m_info.manifests; }
    /// The file to open for a new skin at `output`.
    QString entryIn(const QString& output) const;

    /// Whether a file of this name is its to read. By default, one named like its manifest is.
    virtual bool claims(const QString& path) const;
    /// Looks in `held` before the disk. Bad input is never an error here: it is one of the skin's faults.
    virtual Skin read(const QString& entryPath, const SkinFiles& held, const SpriteHints& hints) const = 0;
    /// The same, keeping what was found around the skin the first time.
    virtual Skin reread(const Skin& skin, const SkinFiles& held) const;
    /// Gives the skin the frames and clips that it has under a contract, if those depend on one.
    virtual Skin cut(Skin skin, const Contract& contract) const;
    /// For a skin whose sidecar names none.
    virtual const Contract& contractFor(const Skin& skin) const;
    virtual FormatLabel labelOf(const Skin& skin) const;

    /// Its manifest, and every image that could be read.
    virtual SkinFiles files(const Skin& skin) const = 0;
    /// The absolute paths of files around it that no export may replace.
    virtual QStringList neighbours(const Skin& skin) const;

    /// Whether writing its manifest again would lose something that could not be read.
    virtual bool isMisread(const Inspection& inspection) const;
    virtual ClipRules clipRules(const Inspection& inspection) const;
    /// The files of `origin`, changed to hold as much of `art` as they can. The pool of that starts with the
    /// frames of
    /// `origin`. Whatever is as it was keeps its text and its pixels. By default, only pixels can change.
    virtual Result<SkinFiles> store(const Inspection& origin, const Skin& art) const;
    virtual Result<CopyLayout> layOutCopy(const Skin& skin, const QString& folder) const;

    /// The files of a new skin, from `output` or, for one image, from its folder.
    virtual FileSet create(Start start, const SkinIdentity& identity, const QString& output) const = 0;
    /// These two are for a format that has Capability::Conversion: an empty skin to import into, and another
    /// skin in this format.
    virtual Skin blank(const QString& output, const SkinIdentity& identity, const Contract& contract) const;
    virtual Draft convert(const Inspection& source, const SkinIdentity& identity,
                          const QString& output) const;

private:
    Info m_info;
};

/// The registry, in the order that dialogs list it.
QList<const SkinFormat*> allFormats(Capabilities needed = {});
/// Those that a runtime reads, which a project is not.
QList<const SkinFormat*> runtimeFormats();
/// For a format that is not built in. It must outlive every skin, and be added before other threads start.
void registerFormat(const SkinFormat& format);
/// Null if there is none.
const SkinFormat* formatWithId(const QString& id, Capabilities needed = {});
QStringList titlesOf(const QList<const SkinFormat*>& formats);
/// "package, pet, atlas".
QString formatIdsText(Capabilities needed = {});
/// By its name. A file that no format claims is read as an image.
const SkinFormat& formatOfFile(const QString& path);
/// What a new skin at `output` should be under that contract.
const SkinFormat& formatFor(const Contract& contract, const QString& output);

const SkinFormat& formatOf(const Skin& skin);

/// The format's own part of a skin; nothing if it is of another format.
template <typename Data>
const std::optional<Data>& formatDataOf(const Skin& skin) {
    static const std::optional<Data> none;
    const auto* data = std::any_cast<std::optional<Data>>(&skin.formatData);
    return data != nullptr ? *data : none;
}

/// The manifest, and every image that could be read.
SkinFiles filesOf(const Skin& skin);

/// Reads the same manifest or image again, without cutting it.
Skin rereadSkin(const Skin& skin, const SkinFiles& files);

/// What to keep of a skin whose files changed on the disk while it had unsaved changes: the disk's files with
/// the `unsaved` ones of `mine` over them. If the disk's manifest has no place for one of those, it is all of
/// `mine`.
SkinFiles mergedWithDisk(const Skin& disk, const SkinFiles& mine, const QStringList& unsaved);

/// The absolute paths of the files that it was read from, and of their neighbours.
QStringList sourceFilesOf(const Skin& skin);

/// The files of `origin` with the frames of `art` in its cells, clip by clip. No manifest changes.
SkinFiles withCellsFilled(const Skin& origin, const Skin& art);
/// The same frame by frame, for a format that can list its frames anew.
SkinFiles withFramesRepainted(const Skin& origin, const Skin& art);

/// The files of a sample that is built into the program.
FileSet sampleFiles(const QString& sample);

} // namespace skinsmith

// Inside the namespace, these would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(skinsmith::Capabilities)
