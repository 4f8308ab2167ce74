#include "core/edit/templates.h"

#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/draft.h"
#include "core/formats/file_writer.h"

#include <QDir>

namespace skinsmith {

Status checkOutputName(const QString& output, const SkinFormat& format) {
    if (format.has(Capability::Layers) || formatOfFile(output).has(Capability::Layers)) {
        if (&formatOfFile(output) == &format) {
            return Status(Done{});
        }
        return errorIn(output, Tr::tr("A project’s name ends in .skinsmith, and no other skin’s does."));
    }
    const std::optional<ImageFormat> named = formatByExtension(output);
    if ((format.has(Capability::OneImage)) != (named == ImageFormat::Png || named == ImageFormat::WebP)) {
        return errorIn(output, Tr::tr("An atlas’s name ends in .png or .webp; anything else is a folder."));
    }
    return format.has(Capability::OneImage) ? Done{} : checkFolderName(output);
}

bool isTaken(const QString& output) {
    return QFileInfo(output).isDir() ? !QDir(output).isEmpty() : isPresent(output);
}

Outcome createSkin(const NewSkinRequest& request) {
    const QFileInfo output(QDir::cleanPath(QFileInfo(request.output).absoluteFilePath()));
    const bool isOneFile = request.format->has(Capability::OneFile);
    if (const Status named = checkOutputName(request.output, *request.format); !named) {
        return Outcome::notWritten(named.error());
    }
    if (isTaken(output.filePath()) && !request.force) {
        return Outcome::inTheWay(errorIn(request.output, Tr::tr("There is something here already.")));
    }
    const QString stem = isOneFile ? output.completeBaseName() : output.fileName();
    const SkinIdentity identity{safeFileName(stem).toLower(),
                                request.name.trimmed().isEmpty() ? stem : request.name.trimmed()};
    const FileSet files = request.format->create(request.start, identity, output.filePath());
    if (const Status written = writeTogether(isOneFile ? output.path() : output.filePath(), files);
        !written) {
        return Outcome::notWritten(written.error());
    }
    return {Outcome::Kind::Done, formatText(Tr::tr("Wrote %1."), request.output)};
}

} // namespace skinsmith
