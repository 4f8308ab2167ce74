#include "core/report/report_writer.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/report/report.h"
#include "core/report/worst_faults.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryFile>
#include <QUrl>

#include <list>

namespace skinsmith {

namespace {

bool holdsOtherThanAReport(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() == 0) {
        return false;
    }
    const QString start =
        file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.read(256)) : QString();
    const QStringList headings{"## Skin review", "## " + Tr::tr("Skin review")};
    return !start.contains(R"(<meta name="generator" content="Skinsmith )") &&
           !headings.contains(start.section('\n', 0, 0));
}

QString titleOfReport(const QList<SkinReport>& skins) {
    return skins.size() == 1 ? formatText(Tr::tr("Review of %1"), skins.first().name) : Tr::tr("Skin review");
}

/// One output, which takes the skins as they come.
class ReportOutput {
public:
    ReportOutput(QString path, Replace may)
        : m_path(std::move(path)), m_form(reportFormOf(m_path)), m_may(may) {
        m_names.take("index");
        if (!m_form) {
            m_status = errorIn(m_path, Tr::tr("Not written: end the name in .html or .md."));
        } else {
            m_status = checkFree(m_form == ReportForm::Pages ? indexPath() : m_path);
        }
    }

    bool needsPictures() const { return m_status && m_form != ReportForm::Summary; }

    void add(const SkinReport& skin, const SkinLocation& location) {
        if (!needsPictures()) {
            return;
        }
        const QByteArray section = sectionOf(skin, m_links.size() + 1).bytes();
        if (m_form == ReportForm::OnePage) {
            m_links.append(formatText("#skin-%1", m_links.size() + 1));
            if ((!m_sections.isOpen() && !m_sections.open()) || m_sections.write(section) != section.size()) {
                m_status = errorIn(QDir::tempPath(), m_sections.errorString());
            }
            return;
        }
        const QString name = m_names.take(nameOnDisk(location.entry)) + ".html";
        m_links.append(QUrl::toPercentEncoding(name));
        const QString page = QDir(m_path).filePath(name);
        m_status = checkFree(page);
        if (m_status) {
            m_status = writeFile(page, pageOpeningOf(titleOfReport({skin})) +
                                           Html("a", {{"href", "index.html"}}, Tr::tr("All skins")).bytes() +
                                           section + pageEnding());
        }
    }

    Status finish(const QList<SkinReport>& skins, const QString& revision) {
        if (!m_status || m_form == ReportForm::Summary) {
            return m_status ? writeSummary(skins, revision) : m_status;
        }
        const QByteArray opening =
            pageOpeningOf(titleOfReport(skins)) +
            (skins.size() > 1 || m_form == ReportForm::Pages ? overviewOf(skins, m_links) : Html()).bytes();
        return m_form == ReportForm::Pages ? writeFile(indexPath(), opening + pageEnding())
                                           : writeOnePage(opening);
    }

private:
    QString indexPath() const { return QDir(m_path).filePath("index.html"); }

    Status checkFree(const QString& path) const {
        if (m_may != Replace::Anything && holdsOtherThanAReport(path)) {
            return errorIn(path,
                           Tr::tr("Not written: this file is not a Skinsmith report. Choose another name, "
                                  "or replace it with --force."));
        }
        return checkReplaceable(path);
    }

    /// The worst skins come first.
    Status writeSummary(QList<SkinReport> skins, const QString& revision) const {
        std::ranges::stable_sort(skins, std::greater(), [](const SkinReport& skin) {
            const QList<FindingGroup> groups = groupFindings(skin.findings);
            return std::pair(worstOf(skin.findings), groups.isEmpty() ? 0 : groups.first().visibility());
        });
        // Each skin's worst, before any skin's second.
        QList<Exhibit> exhibits;
        for (int rank = 0; rank < 4; ++rank) {
            for (const SkinReport& skin : std::as_const(skins)) {
                exhibits += skin.worst.mid(rank, 1);
            }
        }
        const QString picture =
            exhibits.isEmpty() ? QString() : QFileInfo(m_path).completeBaseName() + ".png";
        const Status drawn = exhibits.isEmpty()
                                 ? Status(Done{})
                                 : exportPicture(QFileInfo(m_path).dir().filePath(picture),
                                                 encodeMarkedPng(renderWorstFaults(exhibits)), m_may);
        return drawn ? writeFile(m_path, markdownReportOf(skins, revision, picture)) : drawn;
    }

    Status writeOnePage(const QByteArray& opening) {
        constexpr qint64 piece = 4 << 20;
        m_sections.seek(0);
        if (m_sections.size() <= 4 * piece) {
            return writeFile(m_path, opening + m_sections.readAll() + pageEnding());
        }
        QDir().mkpath(QFileInfo(m_path).path());
        QSaveFile file(m_path);
        if (file.open(QIODevice::WriteOnly)) {
            file.write(opening);
            for (qint64 at = 0; at < m_sections.size(); at += piece) {
                file.write(m_sections.read(piece));
            }
            file.write(pageEnding());
        }
        return file.isOpen() && file.commit() ? Status(Done{}) : errorIn(m_path, file.errorString());
    }

    QString m_path;
    std::optional<ReportForm> m_form;
    Replace m_may;
    Status m_status = Done{};
    UniqueNames m_names;
    QStringList m_links;
    /// The overview comes first in one page, and is known last.
    QTemporaryFile m_sections;
};

} // namespace

std::optional<ReportForm> reportFormOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "html" || suffix == "htm" || suffix == "md") {
        return suffix == "md" ? ReportForm::Summary : ReportForm::OnePage;
    }
    return !path.isEmpty() && (suffix.isEmpty() || QFileInfo(path).isDir()) ? std::optional(ReportForm::Pages)
                                                                            : std::nullopt;
}

QList<Status> writeReports(const ReportJob& job, const QStringList& outputs) {
    std::list<ReportOutput> open;
    for (const QString& output : outputs) {
        open.emplace_back(output, job.may);
    }
    const StagePack* pack = std::ranges::any_of(open, &ReportOutput::needsPictures) ? &job.pack : nullptr;
    QList<SkinReport> reports;
    std::atomic<bool> goesOn = true;
    const auto work = [&](const SkinLocation& skin) {
        if (!goesOn) {
            return SkinReport();
        }
        const ReportSubject subject = job.judge(skin);
        SkinReport report = reportOn(subject, skin.path, pack);
        if (!job.revision.isEmpty()) {
            report.worst = worstExhibitsOf(subject);
        }
        return report;
    };
    mapInOrder(job.skins, work, [&](const SkinReport& report) {
        for (ReportOutput& output : open) {
            output.add(report, job.skins[reports.size()]);
        }
        reports.emplaceBack(report).details = {};
        return goesOn = job.progress(reports.size());
    });
    QList<Status> statuses;
    for (ReportOutput& output : open) {
        statuses.append(goesOn ? output.finish(reports, job.revision) : Error{Tr::tr("Cancelled.")});
    }
    return statuses;
}

} // namespace skinsmith
