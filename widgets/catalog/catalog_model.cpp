#include "widgets/catalog/catalog_model.h"

#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"

namespace skinsmith {

CatalogModel::CatalogModel(const DocumentManager& documents, QObject* parent)
    : QAbstractListModel(parent), m_documents(documents) {
    follow(documents, &DocumentManager::changed, this, [this] { followDocument(); });
}

void CatalogModel::setFilter(const QString& text) {
    m_words = text.split(' ', Qt::SkipEmptyParts);
    listRows();
}

QModelIndex CatalogModel::indexOfPath(const QString& path) const {
    const auto found = std::ranges::find(m_rows, path, &Row::path);
    return found == m_rows.end() ? QModelIndex() : index(static_cast<int>(found - m_rows.begin()));
}

int CatalogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant CatalogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    const PartSummary* summary = m_survey.summaryOf(row.path);
    const QString status = summary != nullptr ? summary->tally : tr("not checked yet");
    switch (role) {
    case Qt::DisplayRole: return printable(row.text);
    case Qt::AccessibleDescriptionRole: return row.path.isEmpty() ? QString() : status;
    case Qt::ToolTipRole:
        return row.path.isEmpty() ? QString() : plainToolTip(formatText("%1: %2", row.text, status));
    default: return {};
    }
}

Qt::ItemFlags CatalogModel::flags(const QModelIndex& index) const {
    return pathAt(index).isEmpty() ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

void CatalogModel::followDocument() {
    const std::optional<Contract>& chosen = m_documents.chosenContract();
    const QString reference = chosen ? chosen->reference() : QString();
    const bool isOtherCatalog = m_catalog != catalogOf(m_documents.skin());
    m_catalog = catalogOf(m_documents.skin());
    if (std::exchange(m_contractReference, reference) != reference || isOtherCatalog) {
        m_survey.start(m_catalog, chosen);
    }
    QList<PartSummary> open;
    for (const Document* document : m_documents.all()) {
        if (m_catalog && catalogOf(document->skin()) && document->isModified()) {
            open.append(summarise(document->inspection()));
        }
    }
    m_survey.setOpenParts(open);
    if (isOtherCatalog) {
        listRows();
    }
}

void CatalogModel::listRows() {
    // In the order of the kinds, with sheets whose kind could not be read before them all.
    QMap<std::optional<SpriteKind>, QList<Row>> byKind;
    const auto matches = [this](const QString& text) {
        return std::ranges::all_of(
            m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const auto headingFor = [](std::optional<SpriteKind> kind) {
        return kind ? headingOf(*kind) : tr("Unknown kind");
    };
    if (m_catalog) {
        for (const CatalogEntry& entry : m_catalog->entries) {
            if (m_words.isEmpty() ||
                matches((entry.sheet.modeIds() << entry.id << headingFor(entry.sheet.kind)).join(' '))) {
                byKind[entry.sheet.kind].append({entry.id, m_catalog->pathOf(entry)});
            }
        }
    }

    beginResetModel();
    m_rows.clear();
    if (m_catalog && (m_catalog->hasManifest || !m_catalog->faults.isEmpty()) &&
        matches(Catalog::manifestName)) {
        m_rows.append({Catalog::manifestName, m_catalog->manifestPath()});
    }
    for (auto group = byKind.begin(); group != byKind.end(); ++group) {
        std::ranges::stable_sort(*group, {}, &Row::text);
        m_rows << Row{headingFor(group.key())} << *group;
    }
    if (m_catalog && !m_catalog->heroPath.isEmpty() && matches("hero " + tr("Player"))) {
        m_rows << Row{tr("Player")} << Row{"hero", m_catalog->heroPath};
    }
    endResetModel();
}

} // namespace skinsmith
