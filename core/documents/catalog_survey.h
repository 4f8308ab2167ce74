#pragma once

#include "core/rules/catalog_inspection.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace skinsmith {

/// What a browser shows of one part of a catalog.
struct PartSummary {
    /// Absolute, as inspectPart() takes it.
    QString path;
    Severity worst = Severity::Off;
    QString tally;
    std::optional<Frame> thumbnail;
};

PartSummary summarise(const Inspection& part);

/// Validates a catalog part by part on another thread, and keeps only a summary of each.
class CatalogSurvey : public QObject {
    Q_OBJECT

public:
    explicit CatalogSurvey(QObject* parent = nullptr);
    ~CatalogSurvey() override;
    Q_DISABLE_COPY_MOVE(CatalogSurvey)

    /// Drops any survey under way. `catalog` may be null.
    void start(const SharedCatalog& catalog, const std::optional<Contract>& chosen);

    /// These stand in for what is on the disk, since their unsaved changes count.
    void setOpenParts(const QList<PartSummary>& parts);

    /// Null until that part's turn has come.
    const PartSummary* summaryOf(const QString& path) const;
    bool isRunning() const { return m_watcher.isRunning(); }
    int doneCount() const { return static_cast<int>(m_summaries.size()); }
    int failingCount() const;

signals:
    void advanced();

private:
    QHash<QString, PartSummary> m_summaries;
    QHash<QString, PartSummary> m_open;
    QThreadPool m_thread;
    QFutureWatcher<PartSummary> m_watcher;
};

} // namespace skinsmith
