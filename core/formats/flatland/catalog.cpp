#include "core/formats/flatland/catalog.h"

#include "core/base/text.h"

#include <algorithm>

namespace skinsmith {

namespace {

template <typename Predicate>
const CatalogEntry* firstEntry(const Catalog& catalog, const Predicate& matches) {
    const auto found = std::ranges::find_if(catalog.entries, matches);
    return found == catalog.entries.end() ? nullptr : &*found;
}

} // namespace

QString Catalog::name() const {
    QStringList folders = root.split('/', Qt::SkipEmptyParts);
    for (const char* generic : {"sprites", "gfx", "assets"}) {
        if (folders.size() > 1 && folders.last() == generic) {
            folders.removeLast();
        }
    }
    return folders.value(folders.size() - 1);
}

const CatalogEntry* Catalog::entryWithId(const QString& id) const {
    return firstEntry(*this, [&](const CatalogEntry& entry) { return entry.id == id; });
}

const CatalogEntry* Catalog::entryInFile(const QString& file) const {
    return firstEntry(*this, [&](const CatalogEntry& entry) { return entry.sheet.file == file; });
}

const CatalogEntry* Catalog::entryWithCell(const QString& file) const {
    return firstEntry(*this,
                      [&](const CatalogEntry& entry) { return entry.sheet.cellPaths().contains(file); });
}

const CatalogEntry* Catalog::featuredEntry() const {
    const auto hasModes = [](const CatalogEntry& entry) { return !entry.sheet.modes.isEmpty(); };
    const CatalogEntry* npc = firstEntry(*this, [&](const CatalogEntry& entry) {
        return entry.sheet.kind == SpriteKind::Npc && hasModes(entry);
    });
    return npc != nullptr ? npc : firstEntry(*this, hasModes);
}

Error Catalog::noSuchSheet(const QString& id) const {
    constexpr int mostNamed = 12;
    QStringList ids;
    std::ranges::transform(entries.mid(0, mostNamed), std::back_inserter(ids), &CatalogEntry::id);
    const QString named = ids.join(", ") + (entries.size() > mostNamed ? "…" : "");
    return errorIn(manifestPath(),
                   ids.isEmpty()
                       ? Tr::tr("The catalog has no sheets.")
                       : formatText(Tr::tr("There is no sheet “%1”. The sheets are: %2"), id, named));
}

} // namespace skinsmith
