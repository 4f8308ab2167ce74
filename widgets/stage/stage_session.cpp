#include "widgets/stage/stage_session.h"

#include "core/base/background.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/model/look.h"

namespace skinsmith {

StageSession::StageSession(DocumentManager& documents, QObject* parent)
    : QObject(parent), m_documents(documents) {
    // A name that was typed in belongs to its skin, and a state to its clip.
    connect(&documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change == DocumentManager::Change::Opened && std::exchange(m_setup.texts.name, std::nullopt)) {
            emit changed();
        }
    });
    connect(&documents.player(), &Player::frameChanged, this, [this, clip = 0]() mutable {
        const int now = m_documents.player().frame().clip;
        if (std::exchange(clip, now) != now && std::exchange(m_setup.texts.state, std::nullopt)) {
            emit changed();
        }
    });
    connect(&map, &ChangeNotifier::changed, this, [this] {
        m_setup.map = map.value();
        followCatalog();
        emit changed();
    });
    connect(&documents, &DocumentManager::changed, this, &StageSession::followCatalog);
    connect(&documents.player(), &Player::timeChanged, this, &StageSession::noteSceneryFrames);
    connect(&documents.player(), &Player::settingsChanged, this, &StageSession::noteSceneryFrames);
}

void StageSession::apply(const StageSetup& setup) {
    if (!m_pack) {
        m_setup = setup;
        if (!m_isHeld) {
            loadThenAdopt(setup, Mismatch::UseDefaults);
        }
    } else if (setup.packPath != m_setup.packPath) {
        loadThenAdopt(setup, Mismatch::Refuse);
    } else {
        adopt(*m_pack, setup, Mismatch::Refuse);
    }
}

void StageSession::setHeld(bool isHeld) {
    if (std::exchange(m_isHeld, isHeld) && !isHeld && !m_pack) {
        apply(m_setup);
    }
}

void StageSession::loadPack(const QString& path) {
    StageSetup setup = m_setup;
    setup.packPath = path;
    loadThenAdopt(setup, Mismatch::UseDefaults);
}

void StageSession::applyPreset(const StagePreset& preset) {
    if (m_documents.hasSkin() && (!preset.clip.isEmpty() || preset.frame)) {
        if (const Result<FrameRef> wanted = poseFor(m_documents.skin(), preset)) {
            m_documents.player().selectFrame(*wanted);
        } else {
            emit failed(wanted.error().message);
        }
    }
    apply(preset.setup);
}

StagePreset StageSession::preset() const {
    const Skin& skin = m_documents.skin();
    StageSetup setup = m_setup;
    if (!terrainIdsOf(catalogOf(skin).get()).contains(setup.map.ground)) {
        setup.map.ground.clear();
    }
    if (!skin.hasFrames() || skin.isStill()) {
        return {setup};
    }
    return {setup, skin.clips[pose().clip].name(), pose().index};
}

FrameRef StageSession::pose() const {
    const FrameRef selected = m_documents.player().frame();
    const Clip& clip = m_documents.skin().clips[selected.clip];
    const SpareCell* spare = clip.spareCellAt(selected.index);
    return spare != nullptr && spare->purpose.isEmpty() ? FrameRef{selected.clip, clip.poster} : selected;
}

StageWords StageSession::words() const {
    const int clip = m_documents.player().frame().clip;
    return showsMap() ? mapWordsOf(m_setup, m_documents.skin(), clip)
                      : wordsOf(*m_pack, m_setup, m_documents.skin(), clip);
}

double StageSession::sceneryTimeMs() const {
    const Player& player = m_documents.player();
    return player.isPlaying() ? player.sideBySideMs()
                              : m_documents.skin().clips[pose().clip].startOf(pose().index);
}

void StageSession::followCatalog() {
    const std::shared_ptr<const Catalog>& catalog = catalogOf(m_documents.skin());
    if (catalog && !map.value().ground.isEmpty() &&
        !terrainIdsOf(catalog.get()).contains(map.value().ground)) {
        map.edit([](MapSetup& setup) { setup.ground.clear(); });
    }
    const std::pair key(catalog, map.value().ground);
    if (std::exchange(m_sceneryKey, key) == key) {
        return;
    }
    runInBackground(
        this, [key] { return loadScenery(key.first, key.second); },
        [this, key](const MapScenery& scenery) {
            if (key == m_sceneryKey) {
                m_scenery = scenery;
                emit changed();
            }
        });
}

void StageSession::noteSceneryFrames() {
    QList<int> frames;
    for (const MapSprite& sprite : showsMap() && m_documents.skin().contains(m_documents.player().frame())
                                       ? m_scenery.moving()
                                       : QList<MapSprite>()) {
        frames.append(sprite.indexAt(sceneryTimeMs()));
    }
    if (std::exchange(m_sceneryFrames, frames) != frames) {
        emit sceneryMoved();
    }
}

std::optional<FrameRef> StageSession::poseLookingAt(QPointF point) const {
    const Skin& skin = m_documents.skin();
    if (!isReady() || showsMap() || pose().clip != 0) {
        return std::nullopt;
    }
    const Scene& scene = sceneOf(*m_pack, m_setup);
    const QPointF middle =
        skin.frameAt({}).metrics().solid.bounds.center() - m_documents.contract().geometry.anchor;
    return skinsmith::poseLookingAt(skin, ((point - scene.ground) / scene.scale) - middle);
}

std::function<QImage()> StageSession::snapshot(std::optional<FrameRef> instead) const {
    if (showsMap()) {
        return [scenery = m_scenery, setup = m_setup, inspection = m_documents.inspection(), frame = pose(),
                time = sceneryTimeMs()] { return composeMap(scenery, setup, inspection, frame, time); };
    }
    return [pack = *m_pack, setup = m_setup, inspection = m_documents.inspection(),
            frame = instead.value_or(pose())] { return composeStage(pack, setup, inspection, frame); };
}

void StageSession::loadThenAdopt(const StageSetup& setup, Mismatch mismatch) {
    runInBackground(
        this, [path = setup.packPath] { return loadStagePack(path); },
        [=, this, request = ++m_latestRequest](const Result<StagePack>& pack) {
            if (request != m_latestRequest) {
                return;
            }
            if (pack) {
                adopt(*pack, setup, mismatch);
                return;
            }
            emit failed(pack.error().message);
            // The pack of an earlier day may be gone, and the stage must still come up.
            if (!m_pack && !setup.packPath.isEmpty()) {
                loadPack({});
            }
        });
}

void StageSession::adopt(const StagePack& pack, StageSetup setup, Mismatch mismatch) {
    if (mismatch == Mismatch::UseDefaults) {
        if (pack.findScene(setup.scene) == nullptr) {
            setup.scene.clear();
        }
        if (setup.prop.kind == PropChoice::Kind::Chosen && pack.findProp(setup.prop.id) == nullptr) {
            setup.prop = {};
        }
    }
    if (const Status fits = checkSetup(pack, setup); !fits) {
        emit failed(fits.error().message);
        return;
    }
    m_pack = pack;
    m_setup = setup;
    map.set(setup.map);
    emit changed();
}

} // namespace skinsmith
