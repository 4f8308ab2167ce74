#pragma once

#include "core/review/standing.h"
#include "core/rules/inspect.h"

#include <QCache>
#include <QSet>
#include <QThreadPool>

#include <cmath>

namespace skinsmith {

/// What is kept of a submission once it has been judged.
struct SkinSummary {
    QString name;
    QString contract;
    Severity worst = Severity::Off;
    int errorProblems = 0;
    int warningProblems = 0;
    /// Those that it breaks, gravest first, without the waived ones.
    QList<Rule> rules;
    /// Those of them that can be waived.
    QList<Rule> warnedRules;
    ReviewProgress progress;
    /// How long each cell of `strip` shows. That is the resting clip: small, and encoded, since there may be
    /// thousands.
    QList<double> durationsMs;
    QByteArray strip;

    int stepAt(double timeMs) const;
};

SkinSummary summariseSkin(const Inspection& inspection);

/// A folder of skins, which are judged on other threads.
class Gallery : public QObject {
    Q_OBJECT

public:
    struct Entry {
        SkinLocation location;
        /// From the gallery's folder.
        QString label;
        /// Nothing until its turn has come.
        std::optional<SkinSummary> summary;
    };

    explicit Gallery(QObject* parent = nullptr);
    ~Gallery() override;
    Q_DISABLE_COPY_MOVE(Gallery)

    /// With no contract, each skin gets its own.
    void open(const QString& folder, const QList<SkinLocation>& skins,
              const std::optional<Contract>& contract);
    void close() { open({}, {}, {}); }
    /// Judges them all again, if the contract is another.
    void setContract(const std::optional<Contract>& contract);
    /// Reads that skin again, if it is one of these.
    void refresh(const QString& entryPath);

    bool isOpen() const { return !m_folder.isEmpty(); }
    const QString& folder() const { return m_folder; }
    const std::optional<Contract>& contract() const { return m_contract; }
    const QList<Entry>& entries() const { return m_entries; }
    int doneCount() const { return m_doneCount; }

    /// The entry's picture at that time, premultiplied, from a bounded cache. Null if it has none.
    QImage thumbnailAt(int entry, double timeMs) const;

    /// Gets its pictures ready on another thread, for an entry that is about to come into view.
    void prepareThumbnail(int entry);

signals:
    void aboutToBeReplaced();
    void replaced();
    void judged(int entry);

private:
    /// Those of a higher priority go first.
    void queue(int entry, int priority);

    void keepStrip(int entry, const QImage& strip) const;

    QString m_folder;
    std::optional<Contract> m_contract;
    QList<Entry> m_entries;
    int m_doneCount = 0;
    int m_generation = 0;
    mutable QCache<int, QImage> m_strips;
    QSet<int> m_preparing;
    QThreadPool m_decoder;
    QThreadPool m_workers;
};

} // namespace skinsmith
