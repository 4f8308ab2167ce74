#include "widgets/clips/clip_model.h"

#include "core/base/text.h"
#include "core/render/description.h"
#include "core/review/standing.h"
#include "widgets/common/controls.h"

namespace skinsmith {

ClipModel::ClipModel(DocumentManager& documents, QObject* parent)
    : QAbstractListModel(parent), m_documents(documents) {
    connect(&documents, &DocumentManager::settled, this, [this](DocumentManager::Change change) {
        using enum DocumentManager::Change;
        change == Painted || change == Checked ? notePainted() : reset();
    });
    connect(&documents.player(), &Player::timeChanged, this, &ClipModel::advance);
    connect(&documents.player(), &Player::settingsChanged, this, &ClipModel::advance);
    reset();
}

int ClipModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_steps.size());
}

QVariant ClipModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_documents.skin().clipCount()) {
        return {};
    }
    const Clip& clip = m_documents.skin().clips[index.row()];
    const auto status = [&] {
        Findings own = m_documents.findings();
        own.removeIf([&](const Finding& finding) { return finding.clip != index.row(); });
        const QString tally =
            m_documents.inspection().judges(index.row()) ? problemTally(own) : tr("not checked");
        const Standing standing = standingOf(m_documents.skin(), index.row());
        return standing == Standing::Unreviewed ? tally : formatText("%1. %2", tally, displayName(standing));
    };
    switch (role) {
    case Qt::DisplayRole: return clip.name();
    case Qt::AccessibleDescriptionRole: return status();
    case Qt::ToolTipRole:
        return plainToolTip(
            formatText("%1: %2", (QStringList{clip.name()} + clip.aliases).join(", "), status()));
    case StepRole: return m_steps[index.row()];
    case SeverityRole: return static_cast<int>(worstInClip(m_documents.findings(), index.row()));
    case DetailRole: return describe(clip);
    default: return {};
    }
}

int ClipModel::stepShownBy(int clip) const {
    const FrameRef current = m_documents.player().frame();
    const bool isSelected =
        clip == current.clip && current.index < m_documents.skin().clips[clip].stepCount();
    return isSelected ? current.index : m_documents.player().sideBySideStep(clip);
}

void ClipModel::reset() {
    beginResetModel();
    m_steps.resize(m_documents.skin().clipCount());
    for (int clip = 0; clip < m_steps.size(); ++clip) {
        m_steps[clip] = stepShownBy(clip);
    }
    m_looks = looks();
    endResetModel();
}

QList<std::pair<qint64, Severity>> ClipModel::looks() const {
    QList<std::pair<qint64, Severity>> rows;
    for (int clip = 0; clip < m_steps.size(); ++clip) {
        qint64 pixels = 0;
        for (const Step& step : m_documents.skin().clips[clip].steps) {
            pixels = std::max(pixels, m_documents.skin().frames[step.frame].pixels().cacheKey());
        }
        rows.append({pixels, worstInClip(m_documents.findings(), clip)});
    }
    return rows;
}

void ClipModel::notePainted() {
    const auto before = std::exchange(m_looks, looks());
    for (int clip = 0; clip < m_looks.size(); ++clip) {
        if (m_looks[clip] != before[clip]) {
            emit dataChanged(index(clip), index(clip));
        }
    }
}

void ClipModel::advance() {
    // Another listener may move the player while a new skin is still being announced.
    for (int clip = 0; clip < std::min(rowCount(), m_documents.skin().clipCount()); ++clip) {
        if (const int step = stepShownBy(clip); std::exchange(m_steps[clip], step) != step) {
            emit dataChanged(index(clip), index(clip), {StepRole});
        }
    }
}

} // namespace skinsmith
