#include "widgets/stage/stage_session.h"

#include "core/base/background.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/model/look.h"

namespace skinsmith {

namespace {

class SetupChange final : public QUndoCommand {
public:
    SetupChange(StageSession& session, StageSetup after, int gesture)
        : QUndoCommand(StageSession::tr("Change the stage")),
          m_session(session),
          m_before(session.setup()),
          m_after(std::move(after)),
          m_gesture(gesture) {}

    void redo() override { m_session.apply(m_after); }
    void undo() override { m_session.apply(m_before); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    bool mergeWith(const QUndoCommand* later) override {
        m_after = static_cast<const SetupChange*>(later)->m_after;
        return true;
    }

private:
    StageSession& m_session;
    StageSetup m_before;
    StageSetup m_after;
    int m_gesture;
};

} // namespace

StageSession::StageSession(DocumentManager& documents, QObject* parent)
    : QObject(parent), m_documents(documents) {
    constexpr int mostSteps = 200;
    m_history.setUndoLimit(mostSteps);
    // A name that was typed in belongs to its skin, and a state to its clip. A story is timed by its skin.
    connect(&documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change == DocumentManager::Change::Opened &&
            (std::exchange(m_setup.texts.name, std::nullopt) || !m_setup.story.isEmpty())) {
            emit changed();
        }
    });
    connect(&documents.player(), &Player::frameChanged, this, [this, clip = 0]() mutable {
        showStoryAt(std::nullopt);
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

void StageSession::edit(const std::function<void(StageSetup&)>& change, int gesture) {
    StageSetup after = m_setup;
    change(after);
    if (after != m_setup) {
        m_history.push(std::make_unique<SetupChange>(*this, after, gesture).release());
        emit edited();
    }
}

std::optional<ActedStory> StageSession::story() const {
    const Result<ActedStory> acted = isReady() && !showsMap() && !m_setup.story.isEmpty()
                                         ? ActedStory::of(m_setup, m_documents.skin())
                                         : Error{};
    return acted ? std::optional(*acted) : std::nullopt;
}

StageSession::Shot StageSession::shot() const {
    const std::optional<ActedStory> acted = m_storyTimeMs ? story() : std::nullopt;
    if (!acted) {
        return {m_setup, pose()};
    }
    const ActedStory::Moment moment = acted->at(*m_storyTimeMs);
    return {setupDuring(m_setup, moment), moment.frame, moment.travel};
}

void StageSession::showStoryAt(std::optional<double> timeMs) {
    if (std::exchange(m_storyTimeMs, timeMs) != timeMs) {
        emit sceneryMoved();
    }
}

QStringList StageSession::warnings() const {
    if (showsMap()) {
        return {};
    }
    const Result<ActedStory> acted = ActedStory::of(m_setup, m_documents.skin());
    return stageWarningsOf(*m_pack, m_setup, m_documents.skin(), pose().clip) +
           (acted ? QStringList() : QStringList{acted.error().message});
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
    edit([&](StageSetup& setup) { setup = preset.setup; });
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
    if (showsMap() && m_documents.skin().contains(m_documents.player().frame())) {
        for (const MapSprite& sprite : m_scenery.moving()) {
            frames.append(sprite.indexAt(sceneryTimeMs()));
        }
    }
    if (std::exchange(m_sceneryFrames, frames) != frames) {
        emit sceneryMoved();
    }
}

std::optional<FrameRef> StageSession::poseLookingAt(QPointF point) const {
    const Skin& skin = m_documents.skin();
    if (!isReady() || showsMap() || pose().clip != 0 || m_storyTimeMs) {
        return std::nullopt;
    }
    const Placement placement = characterPlaceOf(*m_pack, m_setup, m_documents.inspection(), {}).placement;
    return skinsmith::poseLookingAt(skin, placement.inverted().map(point) -
                                              skin.frameAt({}).metrics().solid.bounds.center());
}

std::function<QImage()> StageSession::snapshot(std::optional<FrameRef> instead) const {
    if (showsMap()) {
        return [scenery = m_scenery, setup = m_setup, inspection = m_documents.inspection(), frame = pose(),
                time = sceneryTimeMs()] { return composeMap(scenery, setup, inspection, frame, time); };
    }
    return [pack = *m_pack, now = shot(), inspection = m_documents.inspection(), instead] {
        return composeStage(pack, now.setup, inspection, instead.value_or(now.frame), 1, now.travel);
    };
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
        const auto dropIfMissing = [&](PropChoice& choice) {
            if (choice.kind == PropChoice::Kind::Chosen && pack.findProp(choice.id) == nullptr) {
                choice = PropChoice();
            }
        };
        dropIfMissing(setup.prop);
        std::ranges::for_each(setup.story, dropIfMissing, &Beat::prop);
        setup.addedProps.removeIf([&](const AddedProp& added) { return pack.findProp(added.id) == nullptr; });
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
