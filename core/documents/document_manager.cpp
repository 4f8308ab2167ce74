#include "core/documents/document_manager.h"

#include "core/base/background.h"
#include "core/contracts/contract_reader.h"
#include "core/files/files.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/project/project_format.h"
#include "core/formats/repository.h"
#include "core/formats/sidecar.h"
#include "core/model/rule_checks.h"
#include "core/rules/catalog_inspection.h"

#include <QDir>
#include <QPointer>
#include <QScopedValueRollback>

#include <ranges>

namespace skinsmith {

namespace {

Result<BakedProject> openLocation(const SkinLocation& location, const std::optional<Contract>& contract) {
    if (location.isCatalog()) {
        return bakedProjectOf(inspectPart(catalogAt(location), {}, contract));
    }
    const BakedProject opened = openProject(location, contract);
    const Skin& skin = opened.skin;
    const bool isSheet = formatOf(skin).has(Capability::Catalog);
    if (skin.isInCatalog() && !isSheet &&
        catalogOf(skin)->entryWithCell(QDir(catalogOf(skin)->root).relativeFilePath(skin.entryPath)) !=
            nullptr) {
        return bakedProjectOf(inspectPart(catalogOf(skin), skin.entryPath, contract));
    }
    return skin.hasFrames() || isSheet ? Result<BakedProject>(opened) : opened.whyUnopened();
}

} // namespace

DocumentManager::DocumentManager(QObject* parent)
    : QObject(parent), m_nothing({{.contract = builtInContract(BuiltInContract::SmolForge)}}, {}) {
    m_reader.setMaxThreadCount(1);
    connect(&m_player, &Player::frameChanged, this, [this] {
        const FrameRef frame = m_player.frame();
        const bool leftThem =
            frame.clip != m_steps.clip || (!m_player.isPlaying() && !m_steps.indices.contains(frame.index));
        if (leftThem && !m_steps.indices.isEmpty()) {
            m_steps.indices.clear();
            emit selectionChanged();
        }
    });
}

DocumentManager::~DocumentManager() {
    qDeleteAll(std::exchange(m_all, {}));
}

void DocumentManager::open(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (isLayeredName(absolute) && !QFileInfo(absolute).isDir()) {
        openLayered(absolute);
        return;
    }
    const auto read = [absolute, contract = m_chosenContract, isHasty = m_checksInBackground]() -> Opening {
        const QScopedValueRollback haste(leavesOutSlowRules(), isHasty);
        const Result<QList<SkinLocation>> found = findSkins(absolute);
        if (!found) {
            return found.error();
        }
        const QList<SkinLocation> skins = withoutHeroes(*found);
        return skins.size() > 1 ? Opening(skins) : openLocation(skins.first(), contract);
    };
    readInBackground(read, [this, absolute](const Opening& opening) { takeOpened(opening, absolute); });
}

void DocumentManager::takeOpened(const Opening& opening, const QString& path) {
    if (const auto* many = std::get_if<QList<SkinLocation>>(&opening)) {
        const std::optional<Repository> repository = repositoryOf(path).value_or(std::nullopt);
        if (m_isContractRecalled && repository && repository->contract) {
            m_chosenContract.reset();
        }
        emit foundMany(path, *many);
        return;
    }
    BakedProject read = *std::get<Result<BakedProject>>(opening);
    if (m_isContractRecalled &&
        (read.hasOwnFile() || readSidecar(read.skin.entryPath).value_or(Sidecar()).contract)) {
        m_chosenContract.reset();
        read = withContract(read, usualContractOf(read));
    }
    place(read, path, Tab::New, m_chosenContract);
}

void DocumentManager::openLayered(const QString& path) {
    ++m_pendingCount;
    emit busyChanged();
    const auto read = [path, contract = m_chosenContract] { return readLayeredProject(path, contract); };
    runOn(&m_reader, this, read, [this, path](const Result<LayeredProject>& opened) {
        --m_pendingCount;
        emit busyChanged();
        if (!opened) {
            emit failed(opened.error().message);
        } else if (opened->losses.isEmpty() && opened->remarks.isEmpty()) {
            adoptUntitled(opened->withLayers.value_or(opened->merged));
        } else {
            emit foundLosses(path, *opened);
        }
    });
}

void DocumentManager::reload() {
    refreshCurrent(Document::Keep::Disk);
}

void DocumentManager::openPart(const QString& path) {
    readInBackground(
        [path, catalog = catalogOf(skin()), contract = chosenContract()]() -> Opening {
            return bakedProjectOf(inspectPart(catalog, path, contract));
        },
        [this, opened = this->path(), hints = current().hints, contract = chosenContract(),
         request = ++m_latestPart](const Opening& opening) {
            if (request == m_latestPart) {
                place(*std::get<Result<BakedProject>>(opening), opened, Tab::InPlaceOfUntouched, contract);
                current().hints = hints;
            }
        });
}

void DocumentManager::setHints(const SpriteHints& hints) {
    current().hints = hints;
    refreshCurrent(current().isModified() ? Document::Keep::Mine : Document::Keep::Disk);
}

void DocumentManager::chooseContract(const std::optional<Contract>& contract) {
    m_isContractRecalled = false;
    m_chosenContract = contract;
    current().chosenContract = contract;
    current().setContract(contract.value_or(usualContractOf(baked())));
    if (!isOpen()) {
        announce(Change::Revised);
    }
}

void DocumentManager::recallContract(const Contract& contract) {
    chooseContract(contract);
    m_isContractRecalled = true;
}

void DocumentManager::adopt(const BakedProject& baked, Change change) {
    if (change == Change::Revised && isOpen()) {
        current().refresh(baked, Document::Keep::Disk);
    } else {
        place(baked, baked.skin.entryPath, Tab::New, m_chosenContract);
    }
}

void DocumentManager::show(Document& document) {
    if (&document == m_current) {
        return;
    }
    m_current->lastFrame = m_player.frame();
    m_current = &document;
    m_history.setActiveStack(isOpen() ? &document.history() : nullptr);
    announce(Change::Opened);
    emit documentsChanged();
}

void DocumentManager::close(Document& document) {
    const qsizetype index = m_all.indexOf(&document);
    m_all.removeAt(index);
    document.disconnect(this);
    if (&document == m_current) {
        show(m_all.isEmpty() ? m_nothing : *m_all[std::min(index, m_all.size() - 1)]);
    }
    emit documentsChanged();
    document.deleteLater();
}

Steps DocumentManager::selectedSteps() const {
    const FrameRef frame = m_player.frame();
    if (!m_steps.indices.isEmpty() || !hasSkin() || frame.index >= skin().clips[frame.clip].stepCount()) {
        return {frame.clip, m_steps.indices};
    }
    return {frame.clip, {frame.index}};
}

void DocumentManager::selectSteps(const Steps& steps, std::optional<int> current) {
    m_player.selectFrame({steps.clip, current.value_or(steps.indices.value(0))});
    m_steps = {steps.clip, steps.indices.size() > 1 ? steps.indices : QList<int>()};
    std::ranges::sort(m_steps.indices);
    emit selectionChanged();
}

bool DocumentManager::report(const Status& edit) {
    if (!edit) {
        emit failed(edit.error().message);
    }
    return static_cast<bool>(edit);
}

bool DocumentManager::edit(const QString& text, const std::function<void(Project&)>& make) {
    Project after = project();
    make(after);
    return change(text, after);
}

int DocumentManager::activeLayer() const {
    if (project().layer(m_current->lastLayer) != nullptr) {
        return m_current->lastLayer;
    }
    for (const Layer& layer : std::views::reverse(project().layers)) {
        if (layer.kind == Layer::Kind::Paint && layer.blend != BlendMode::Erase) {
            return layer.id;
        }
    }
    return project().layers.value(0).id;
}

void DocumentManager::setActiveLayer(int id) {
    if (std::exchange(m_current->lastLayer, id) != id) {
        emit activeLayerChanged();
    }
}

void DocumentManager::adoptUntitled(const Project& untitled, Untitled kind) {
    place(bake(untitled), untitledPath(), Tab::New, std::nullopt);
    if (m_player.frame().clip != 0) {
        m_player.selectFrame({});
    }
    if (kind == Untitled::Work && !untitled.cels.isEmpty()) {
        current().noteLostFiles();
    }
}

void DocumentManager::setSpotlight(std::optional<Rule> rule) {
    if (std::exchange(m_spotlight, rule) != rule) {
        emit spotlightChanged();
    }
}

void DocumentManager::reveal(const Finding& finding) {
    if (finding.clip) {
        m_player.selectFrame({*finding.clip, finding.frame.value_or(0)});
    }
    setSpotlight(finding.rule);
}

void DocumentManager::readInBackground(const std::function<Opening()>& read,
                                       const std::function<void(const Opening&)>& take) {
    ++m_pendingCount;
    emit busyChanged();
    runOn(&m_reader, this, read, [this, take](const Opening& opening) {
        --m_pendingCount;
        emit busyChanged();
        if (const auto* result = std::get_if<Result<BakedProject>>(&opening); result != nullptr && !*result) {
            emit failed(result->error().message);
        } else {
            take(opening);
        }
    });
}

void DocumentManager::refreshCurrent(Document::Keep keep) {
    if (!isOpen()) {
        return;
    }
    const auto read = [skin = current().stored(),
                       contract = chosenContract().value_or(usualContractOf(baked())),
                       hints = current().hints]() -> Opening {
        const BakedProject disk = openAgain(skin, contract, hints);
        return disk.skin.hasFrames() || disk.skin.isInCatalog() ? Result<BakedProject>(disk)
                                                                : disk.whyUnopened();
    };
    readInBackground(read, [target = QPointer(m_current), keep](const Opening& opening) {
        if (target) {
            target->refresh(*std::get<Result<BakedProject>>(opening), keep);
        }
    });
}

void DocumentManager::place(const BakedProject& read, const QString& path, Tab tab,
                            const std::optional<Contract>& wanted) {
    const bool isOtherKind = wanted && tab == Tab::New && !isContractFor(*wanted, read.skin);
    const std::optional<Contract> chosen = isOtherKind ? std::nullopt : wanted;
    // The contract may also have been chosen while it was being read.
    const bool isOutdated = isOtherKind || (chosen && chosen->reference() != read.contract.reference());
    const BakedProject inspection =
        isOutdated ? withContract(read, chosen.value_or(usualContractOf(read))) : read;
    const auto same = std::ranges::find_if(m_all, [&](const Document* each) {
        return !isUntitled(inspection.skin) && isSameFile(each->skin().entryPath, inspection.skin.entryPath);
    });
    if (same != m_all.end()) {
        Document& existing = **same;
        show(existing);
        if (tab == Tab::New && !existing.isModified()) {
            existing.chosenContract = chosen;
            existing.refresh(inspection, Document::Keep::Disk);
        }
        return;
    }
    const bool isUntouched = isOpen() && current().history().count() == 0 && !current().isModified();
    Document* untouched = tab == Tab::InPlaceOfUntouched && isUntouched ? m_current : nullptr;
    auto* added = new Document(inspection, path, this);
    added->chosenContract = chosen;
    if (m_checksInBackground) {
        added->checkInBackground();
    }
    m_all.insert(untouched != nullptr ? m_all.indexOf(untouched) : m_all.size(), added);
    m_history.addStack(&added->history());
    listenTo(added);
    emit documentAdded(*added);
    show(*added);
    if (untouched != nullptr) {
        close(*untouched);
    }
}

void DocumentManager::listenTo(const Document* added) {
    connect(added, &Document::changed, this, [this, added](const DocumentChange& change) {
        if (added != m_current) {
            return;
        }
        announce(change.isStructural ? Change::Revised : Change::Painted);
        if (change.isUndoOrRedo && change.frames.size() == 1) {
            goToFrame(change.frames.first());
        }
    });
    connect(added, &Document::checked, this, [this, added] {
        if (added == m_current) {
            announce(Change::Checked);
        }
    });

    connect(added, &Document::stateChanged, this, &DocumentManager::documentsChanged);
    connect(added, &Document::failed, this, &DocumentManager::failed);
    connect(added, &Document::selectionRestored, this, &DocumentManager::selectionRestored);
}

void DocumentManager::goToFrame(int poolIndex) {
    if (m_player.isPlaying() || skin().poolIndexOf(m_player.frame()) == poolIndex) {
        return;
    }
    for (int clip = 0; clip < skin().clipCount(); ++clip) {
        const QList<Step>& steps = skin().clips[clip].steps;
        if (const auto found = std::ranges::find(steps, poolIndex, &Step::frame); found != steps.end()) {
            m_player.selectFrame({clip, static_cast<int>(found - steps.begin())});
            return;
        }
    }
}

void DocumentManager::announce(Change change) {
    const int clipBefore = m_player.frame().clip;
    m_player.setSkin(skin(), change == Change::Opened ? m_current->lastFrame : std::nullopt);
    const int clip = m_player.frame().clip;
    if (change == Change::Opened || !hasSkin() || clip != clipBefore ||
        m_steps.indices.value(m_steps.indices.size() - 1) >= skin().clips[clip].stepCount()) {
        m_steps.indices.clear();
    }
    const auto isLit = [this](const Finding& finding) { return finding.rule == m_spotlight; };
    const bool wasLit = m_spotlight.has_value();
    if (change == Change::Opened || std::ranges::none_of(findings(), isLit)) {
        m_spotlight.reset();
    }
    if (change == Change::Opened || change == Change::Revised) {
        emit rearranged(change);
    }
    emit changed(change);
    if (change != Change::Painted || !m_current->isChecking()) {
        emit settled(change);
    }
    // Other pixels may be lit now, or none.
    if (wasLit && change == Change::Checked) {
        emit spotlightChanged();
    }
}

} // namespace skinsmith
