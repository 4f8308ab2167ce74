#include "core/render/picture_export.h"

#include "core/image/image_writer.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QImageReader>

namespace skinsmith {
namespace {

constexpr QLatin1String makerKey("Software");
constexpr QLatin1String makerName("Skinsmith preview");

} // namespace

Status exportPicture(const QString& path, const QImage& picture, const QStringList& protectedFiles) {
    if (std::ranges::any_of(protectedFiles, [&](const QString& input) { return isSameFile(input, path); })) {
        return errorIn(path,
                       Tr::tr("Not written: the picture is made from this very file. Choose another name."));
    }
    QImage marked = picture;
    marked.setText(makerKey, makerName);
    return writeImage(path, marked);
}

bool isExportedPicture(const QString& path) {
    return path.endsWith(".png") && QFileInfo(path).isFile() &&
           QImageReader(path, "png").text(makerKey) == makerName;
}

} // namespace skinsmith
