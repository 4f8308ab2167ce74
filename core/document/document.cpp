#include "core/document/document.h"

#include "core/contracts/contract_reader.h"
#include "core/support/background.h"

#include <QFileInfo>

namespace skinsmith {

Document::Document(QObject* parent)
    : QObject(parent), m_inspection{.contract = builtInContract(BuiltInContract::SmolForge)} {}

void Document::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    m_pendingPath = absolute;
    emit busyChanged();
    const auto read = [absolute, contract = m_chosenContract]() -> Opening {
        const Result<QList<SkinLocation>> found = findSkins(absolute);
        if (found && found->size() > 1) {
            return *found;
        }
        return openSkin(absolute, contract);
    };
    runInBackground(this, read, [this, absolute, request = ++m_latestRequest](const Opening& opening) {
        if (request == m_latestRequest) {
            finishOpening(absolute, opening);
        }
    });
}

void Document::reload() {
    if (const QString path = m_pendingPath.value_or(m_path); !path.isEmpty()) {
        open(path);
    }
}

void Document::chooseContract(const std::optional<Contract>& contract) {
    m_chosenContract = contract;
    if (contract && !isBusy()) {
        adopt(inspect(skin(), *contract), Change::Revised);
    } else {
        reload();
    }
}

void Document::adopt(const Inspection& inspection, Change change) {
    m_inspection = inspection;
    m_player.setSkin(skin());
    const auto isLit = [this](const Finding& finding) { return finding.rule == m_spotlight; };
    if (change == Change::Opened || std::ranges::none_of(findings(), isLit)) {
        m_spotlight.reset();
    }
    emit changed(change);
}

void Document::setSpotlight(std::optional<Rule> rule) {
    if (std::exchange(m_spotlight, rule) != rule) {
        emit spotlightChanged();
    }
}

void Document::reveal(const Finding& finding) {
    if (finding.clip) {
        m_player.selectFrame({*finding.clip, finding.frame.value_or(0)});
    }
    setSpotlight(finding.rule);
}

void Document::finishOpening(const QString& path, const Opening& opening) {
    m_pendingPath.reset();
    emit busyChanged();
    if (const auto* many = std::get_if<QList<SkinLocation>>(&opening)) {
        emit foundMany(path, *many);
    } else if (const auto& result = std::get<Result<Inspection>>(opening)) {
        adopt(*result, std::exchange(m_path, path) == path ? Change::Revised : Change::Opened);
    } else {
        emit failed(result.error().message);
    }
}

} // namespace skinsmith
