#include "core/document/document.h"

#include "core/contracts/contract_reader.h"
#include "core/document/catalog_inspection.h"
#include "core/document/disk_watcher.h"
#include "core/support/background.h"
#include "core/support/files.h"

#include <QDir>
#include <QPointer>

namespace skinsmith {

namespace {

Result<Inspection> openLocation(const SkinLocation& location, const std::optional<Contract>& contract) {
    if (location.kind == SkinLocation::Kind::Catalog) {
        return inspectPart(catalogAt(location), {}, contract);
    }
    const Inspection inspection = inspect(location, contract);
    const Skin& skin = inspection.skin;
    if (const bool isListedCell = skin.catalog && !skin.isSpriteSheet() && !skin.sprite->id.isEmpty();
        isListedCell) {
        return inspectPart(skin.catalog, skin.entryPath, contract);
    }
    return skin.hasFrames() || skin.isSpriteSheet() ? Result<Inspection>(inspection)
                                                    : inspection.whyUnopened();
}

} // namespace

Document::Document(QObject* parent)
    : QObject(parent), m_nothing({.contract = builtInContract(BuiltInContract::SmolForge)}, {}) {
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

Document::~Document() {
    qDeleteAll(std::exchange(m_copies, {}));
}

void Document::open(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const auto read = [absolute, contract = m_chosenContract]() -> Opening {
        const Result<QList<SkinLocation>> found = findSkins(absolute);
        if (!found) {
            return found.error();
        }
        const QList<SkinLocation> skins = withoutHeroes(*found);
        return skins.size() > 1 ? Opening(skins) : openLocation(skins.first(), contract);
    };
    readInBackground(read, [this, absolute](const Opening& opening) {
        if (const auto* many = std::get_if<QList<SkinLocation>>(&opening)) {
            emit foundMany(absolute, *many);
        } else {
            place(*std::get<Result<Inspection>>(opening), absolute, Tab::New, m_chosenContract);
        }
    });
}

void Document::reload() {
    refreshCurrent(WorkingCopy::Keep::Disk);
}

void Document::openPart(const QString& path) {
    readInBackground(
        [path, catalog = skin().catalog, contract = chosenContract()]() -> Opening {
            return inspectPart(catalog, path, contract);
        },
        [this, opened = this->path(), hints = copy().hints, contract = chosenContract(),
         request = ++m_latestPart](const Opening& opening) {
            if (request == m_latestPart) {
                place(*std::get<Result<Inspection>>(opening), opened, Tab::InPlaceOfUntouched, contract);
                copy().hints = hints;
            }
        });
}

void Document::setHints(const SpriteHints& hints) {
    copy().hints = hints;
    refreshCurrent(copy().isModified() ? WorkingCopy::Keep::Mine : WorkingCopy::Keep::Disk);
}

void Document::chooseContract(const std::optional<Contract>& contract) {
    m_chosenContract = contract;
    copy().chosenContract = contract;
    copy().holdAgainst(contract.value_or(usualContractOf(skin())));
    if (!isOpen()) {
        announce(Change::Revised);
    }
}

void Document::adopt(const Inspection& inspection, Change change) {
    if (change == Change::Revised && isOpen()) {
        copy().refresh(inspection, WorkingCopy::Keep::Disk);
    } else {
        place(inspection, inspection.skin.entryPath, Tab::New, m_chosenContract);
    }
}

void Document::show(WorkingCopy& copy) {
    if (&copy == m_current) {
        return;
    }
    m_current->lastFrame = m_player.frame();
    m_current = &copy;
    m_history.setActiveStack(isOpen() ? &copy.history() : nullptr);
    announce(Change::Opened);
    emit copiesChanged();
}

void Document::close(WorkingCopy& copy) {
    const qsizetype index = m_copies.indexOf(&copy);
    m_copies.removeAt(index);
    copy.disconnect(this);
    if (&copy == m_current) {
        show(m_copies.isEmpty() ? m_nothing : *m_copies[std::min(index, m_copies.size() - 1)]);
    }
    emit copiesChanged();
    copy.deleteLater();
}

Steps Document::selectedSteps() const {
    const FrameRef frame = m_player.frame();
    if (!m_steps.indices.isEmpty() || !hasSkin() || frame.index >= skin().clips[frame.clip].stepCount()) {
        return {frame.clip, m_steps.indices};
    }
    return {frame.clip, {frame.index}};
}

void Document::selectSteps(const Steps& steps, std::optional<int> current) {
    m_player.selectFrame({steps.clip, current.value_or(steps.indices.value(0))});
    m_steps = {steps.clip, steps.indices.size() > 1 ? steps.indices : QList<int>()};
    std::ranges::sort(m_steps.indices);
    emit selectionChanged();
}

bool Document::report(const Status& edit) {
    if (!edit) {
        emit failed(edit.error().message);
    }
    return static_cast<bool>(edit);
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

void Document::readInBackground(const std::function<Opening()>& read,
                                const std::function<void(const Opening&)>& take) {
    ++m_pendingCount;
    emit busyChanged();
    runOn(&m_reader, this, read, [this, take](const Opening& opening) {
        --m_pendingCount;
        emit busyChanged();
        if (const auto* result = std::get_if<Result<Inspection>>(&opening); result != nullptr && !*result) {
            emit failed(result->error().message);
        } else {
            take(opening);
        }
    });
}

void Document::refreshCurrent(WorkingCopy::Keep keep) {
    if (!isOpen()) {
        return;
    }
    const auto read = [skin = skin(), contract = chosenContract(), hints = copy().hints]() -> Opening {
        const Inspection disk = inspectAgain(skin, contract.value_or(usualContractOf(skin)), hints);
        return disk.skin.hasFrames() || disk.skin.catalog ? Result<Inspection>(disk) : disk.whyUnopened();
    };
    readInBackground(read, [target = QPointer(m_current), keep](const Opening& opening) {
        if (target) {
            target->refresh(*std::get<Result<Inspection>>(opening), keep);
        }
    });
}

void Document::place(const Inspection& read, const QString& path, Tab tab,
                     const std::optional<Contract>& wanted) {
    const bool isOtherKind = wanted && tab == Tab::New && !isContractFor(*wanted, read.skin);
    const std::optional<Contract> chosen = isOtherKind ? std::nullopt : wanted;
    // The contract may also have been chosen while it was being read.
    const bool isOutdated = isOtherKind || (chosen && chosen->reference() != read.contract.reference());
    const Inspection inspection =
        isOutdated ? inspect(read.skin, chosen.value_or(usualContractOf(read.skin))) : read;
    const auto same = std::ranges::find_if(m_copies, [&](const WorkingCopy* each) {
        return isSameFile(each->skin().entryPath, inspection.skin.entryPath);
    });
    if (same != m_copies.end()) {
        WorkingCopy& existing = **same;
        show(existing);
        if (tab == Tab::New && !existing.isModified()) {
            existing.chosenContract = chosen;
            existing.refresh(inspection, WorkingCopy::Keep::Disk);
        }
        return;
    }
    const bool isUntouched = isOpen() && copy().history().count() == 0 && !copy().isModified();
    WorkingCopy* untouched = tab == Tab::InPlaceOfUntouched && isUntouched ? m_current : nullptr;
    auto* added = new WorkingCopy(inspection, path, this);
    added->chosenContract = chosen;
    m_copies.insert(untouched != nullptr ? m_copies.indexOf(untouched) : m_copies.size(), added);
    m_history.addStack(&added->history());
    connect(added, &WorkingCopy::changed, this, [this, added](bool onlyPixels) {
        if (added == m_current) {
            announce(onlyPixels ? Change::Painted : Change::Revised);
        }
    });
    connect(added, &WorkingCopy::touched, this, [this, added](FrameRef frame) {
        if (added == m_current && !m_player.isPlaying() &&
            skin().poolIndexOf(frame) != skin().poolIndexOf(m_player.frame())) {
            m_player.selectFrame(frame);
        }
    });
    connect(added, &WorkingCopy::stateChanged, this, &Document::copiesChanged);
    connect(added, &WorkingCopy::failed, this, &Document::failed);
    emit copyAdded(*added);
    show(*added);
    if (untouched != nullptr) {
        close(*untouched);
    }
}

void Document::announce(Change change) {
    const int clipBefore = m_player.frame().clip;
    m_player.setSkin(skin(), change == Change::Opened ? m_current->lastFrame : std::nullopt);
    const int clip = m_player.frame().clip;
    if (change == Change::Opened || !hasSkin() || clip != clipBefore ||
        m_steps.indices.value(m_steps.indices.size() - 1) >= skin().clips[clip].stepCount()) {
        m_steps.indices.clear();
    }
    const auto isLit = [this](const Finding& finding) { return finding.rule == m_spotlight; };
    if (change == Change::Opened || std::ranges::none_of(findings(), isLit)) {
        m_spotlight.reset();
    }
    if (change != Change::Painted) {
        emit rearranged(change);
    }
    emit changed(change);
}

} // namespace skinsmith
