#include "widgets/media/media_loader.h"

#include "core/base/text.h"

#include <QDir>
#include <QPluginLoader>

namespace skinsmith {

Result<Media*> loadMedia() {
    const QDir programs(QCoreApplication::applicationDirPath());
    QString cause;
    for (const char* folder : {".", SKINSMITH_PLUGIN_FOLDER}) {
        QPluginLoader loader(QDir::cleanPath(programs.filePath(folder) + "/skinsmith-media"));
        if (auto* media = qobject_cast<Media*>(loader.instance())) {
            return media;
        }
        if (cause.isEmpty() || !loader.fileName().isEmpty()) {
            cause = loader.errorString();
        }
    }
    return Error{
        formatText(Tr::tr("Sound needs the plug-in skinsmith-media, which did not load: %1"), cause)};
}

} // namespace skinsmith
