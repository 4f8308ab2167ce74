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
    runInBackground(
        this, [absolute, contract = m_chosenContract] { return openSkin(absolute, contract); },
        [this, absolute, request = ++m_latestRequest](const Result<Inspection>& result) {
            if (request == m_latestRequest) {
                finishOpening(absolute, result);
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

void Document::finishOpening(const QString& path, const Result<Inspection>& result) {
    m_pendingPath.reset();
    emit busyChanged();
    if (result) {
        adopt(*result, std::exchange(m_path, path) == path ? Change::Revised : Change::Opened);
    } else {
        emit failed(result.error().message);
    }
}

} // namespace skinsmith
