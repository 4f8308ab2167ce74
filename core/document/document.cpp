#include "core/document/document.h"

#include "core/contracts/contract_reader.h"
#include "core/support/background.h"

#include "core/document/catalog_inspection.h"
#include <QDir>
#include <QFileInfo>

namespace skinsmith {

namespace {

/// `part` is the part of its catalog that was open before, if this is a reload.
Result<Inspection> openLocation(const SkinLocation& location, const QString& part,
                                const std::optional<Contract>& contract, const SpriteHints& hints) {
    if (location.kind == SkinLocation::Kind::Catalog) {
        return inspectPart(catalogAt(location, hints), part, contract);
    }
    const Inspection inspection = inspect(location, contract, hints);
    const Skin& skin = inspection.skin;
    const bool isListedCell = skin.sprite && !skin.isSpriteSheet() && !skin.sprite->id.isEmpty();
    if (skin.catalog && (isListedCell || (!part.isEmpty() && part != skin.entryPath))) {
        return inspectPart(skin.catalog, part.isEmpty() ? skin.entryPath : part, contract);
    }
    return skin.hasFrames() || skin.isSpriteSheet() ? Result<Inspection>(inspection)
                                                    : inspection.whyUnopened();
}

} // namespace

Document::Document(QObject* parent)
    : QObject(parent), m_inspection{.contract = builtInContract(BuiltInContract::SmolForge)} {}

void Document::open(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const bool isReload = absolute == m_path;
    startOpening(absolute,
                 [absolute, contract = m_chosenContract, part = isReload ? skin().entryPath : QString(),
                  hints = isReload ? m_hints : SpriteHints()]() -> Opening {
                     const Result<QList<SkinLocation>> found = findSkins(absolute);
                     if (!found) {
                         return found.error();
                     }
                     const QList<SkinLocation> skins = withoutHeroes(*found);
                     return skins.size() > 1 ? Opening(skins)
                                             : openLocation(skins.first(), part, contract, hints);
                 });
}

void Document::openPart(const QString& path) {
    startOpening(m_path, [path, catalog = skin().catalog, contract = m_chosenContract]() -> Opening {
        return inspectPart(catalog, path, contract);
    });
}

void Document::setHints(const SpriteHints& hints) {
    m_hints = hints;
    reload();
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

void Document::startOpening(const QString& path, const std::function<Opening()>& read) {
    m_pendingPath = path;
    emit busyChanged();
    runInBackground(this, read, [this, path, request = ++m_latestRequest](const Opening& opening) {
        if (request == m_latestRequest) {
            finishOpening(path, opening);
        }
    });
}

void Document::finishOpening(const QString& path, const Opening& opening) {
    m_pendingPath.reset();
    emit busyChanged();
    if (const auto* many = std::get_if<QList<SkinLocation>>(&opening)) {
        emit foundMany(path, *many);
    } else if (const auto& result = std::get<Result<Inspection>>(opening)) {
        const bool isSamePath = std::exchange(m_path, path) == path;
        m_hints = isSamePath ? m_hints : SpriteHints();
        adopt(*result, isSamePath && (!skin().catalog || result->skin.entryPath == skin().entryPath)
                           ? Change::Revised
                           : Change::Opened);
    } else {
        emit failed(result.error().message);
    }
}

} // namespace skinsmith
