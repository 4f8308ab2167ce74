#include "widgets/stage/stage_session.h"

#include "core/support/background.h"

namespace skinsmith {

StageSession::StageSession(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    // A name that was typed in belongs to its skin, and a state to its clip.
    connect(&document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Opened && std::exchange(m_setup.texts.name, std::nullopt)) {
            emit changed();
        }
    });
    connect(&document.player(), &Player::frameChanged, this, [this, clip = 0]() mutable {
        const int now = m_document.player().frame().clip;
        if (std::exchange(clip, now) != now && std::exchange(m_setup.texts.state, std::nullopt)) {
            emit changed();
        }
    });
}

void StageSession::apply(const StageSetup& setup) {
    if (!m_pack) {
        m_setup = setup;
        loadThenAdopt(setup, Mismatch::UseDefaults);
    } else if (setup.packPath != m_setup.packPath) {
        loadThenAdopt(setup, Mismatch::Refuse);
    } else {
        adopt(*m_pack, setup, Mismatch::Refuse);
    }
}

void StageSession::loadPack(const QString& path) {
    StageSetup setup = m_setup;
    setup.packPath = path;
    loadThenAdopt(setup, Mismatch::UseDefaults);
}

void StageSession::applyPreset(const StagePreset& preset) {
    if (m_document.hasSkin() && (!preset.clip.isEmpty() || preset.frame)) {
        if (const Result<FrameRef> wanted = poseFor(m_document.skin(), preset)) {
            m_document.player().selectFrame(*wanted);
        } else {
            emit failed(wanted.error().message);
        }
    }
    apply(preset.setup);
}

StagePreset StageSession::preset() const {
    const Skin& skin = m_document.skin();
    if (!skin.hasFrames() || skin.isStill()) {
        return {m_setup};
    }
    return {m_setup, skin.clips[pose().clip].name(), pose().index};
}

FrameRef StageSession::pose() const {
    const FrameRef selected = m_document.player().frame();
    const Clip& clip = m_document.skin().clips[selected.clip];
    const SpareCell* spare = clip.spareCellAt(selected.index);
    return spare != nullptr && spare->purpose.isEmpty() ? FrameRef{selected.clip, clip.poster} : selected;
}

std::function<QImage()> StageSession::snapshot() const {
    return [pack = *m_pack, setup = m_setup, inspection = m_document.inspection(), frame = pose()] {
        return composeStage(pack, setup, inspection, frame);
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
    emit changed();
}

} // namespace skinsmith
