#pragma once

#include "core/documents/document_manager.h"
#include "core/stage/compositor.h"
#include "core/stage/map_compositor.h"
#include "core/stage/story.h"
#include "widgets/common/observable.h"

#include <QUndoStack>

namespace skinsmith {

/// The stage's pack and set-up. It outlives any one skin, so swapping skins keeps both.
class StageSession : public QObject {
    Q_OBJECT

public:
    explicit StageSession(DocumentManager& documents, QObject* parent = nullptr);

    /// Null until the first pack has loaded.
    const StagePack* pack() const { return m_pack ? &*m_pack : nullptr; }
    const StageSetup& setup() const { return m_setup; }
    bool isReady() const { return m_pack && m_documents.hasSkin(); }

    /// Whether the skin's stage is the map and not a scene.
    bool showsMap() const { return m_documents.skin().isSprite(); }

    /// The set-up's `map`, for controls to bind to.
    Observable<MapSetup> map;

    /// The words as they are drawn now. Needs the session to be ready.
    StageWords words() const;

    /// Loads the set-up's pack on another thread if it is another one. If that fails, or the pack lacks
    /// the scene or prop, nothing changes.
    void apply(const StageSetup& setup);
    /// It can be undone. Edits that follow each other with the same `gesture`, other than 0, are undone
    /// together.
    void edit(const std::function<void(StageSetup&)>& change, int gesture = 0);
    int newGesture() { return ++m_lastGesture; }
    QUndoStack& history() { return m_history; }

    /// What is on the stage now: a moment of the story, or else the selected frame.
    struct Shot {
        StageSetup setup;
        FrameRef frame;
        double travel = 0;
    };

    Shot shot() const;
    /// Nothing while there is no story, or the skin cannot act it.
    std::optional<ActedStory> story() const;
    std::optional<double> storyTimeMs() const { return m_storyTimeMs; }
    /// The stage shows that moment until another frame is selected.
    void showStoryAt(std::optional<double> timeMs);
    QStringList warnings() const;
    /// While it is held, the first pack is not loaded: drawing it would slow the window's start.
    void setHeld(bool isHeld);
    /// Reads the pack afresh, and keeps the scene and prop if it has them. Empty for the built-in pack.
    void loadPack(const QString& path);
    /// The same, with the rest of the set-up changed too.
    void reloadWith(const StageSetup& setup) { loadThenAdopt(setup, Mismatch::UseDefaults); }
    /// Also goes to the preset's clip and frame.
    void applyPreset(const StagePreset& preset);

    /// The set-up with the selected clip and frame.
    StagePreset preset() const;
    /// Draws the selected frame as things stand now. Needs the session to be ready. An export calls it on
    /// a thread of its own, for the reason given at drawLabel().
    std::function<QImage()> snapshot(std::optional<FrameRef> instead = std::nullopt) const;
    /// The look pose that a version 2 pet takes at rest, for a pointer at that point of the stage.
    std::optional<FrameRef> poseLookingAt(QPointF point) const;

signals:
    void changed();
    /// A step was added to the history.
    void edited();
    /// Only the map's scenery moved, or the story went on.
    void sceneryMoved();
    void failed(const QString& message);

private:
    enum class Mismatch { Refuse, UseDefaults };

    /// The selected frame, or its clip's poster in place of an unused cell.
    FrameRef pose() const;
    /// The scenery runs on while a sheet of one frame plays, and stands at the playhead during a pause.
    double sceneryTimeMs() const;

    void followCatalog();
    void noteSceneryFrames();
    void loadThenAdopt(const StageSetup& setup, Mismatch mismatch);
    void adopt(const StagePack& pack, StageSetup setup, Mismatch mismatch);

    DocumentManager& m_documents;
    std::optional<StagePack> m_pack;
    StageSetup m_setup;
    QUndoStack m_history;
    int m_lastGesture = 0;

    std::optional<double> m_storyTimeMs;
    int m_latestRequest = 0;
    bool m_isHeld = false;

    /// What the scenery was last asked for with.
    std::pair<std::shared_ptr<const Catalog>, QString> m_sceneryKey;
    MapScenery m_scenery;
    QList<int> m_sceneryFrames;
};

} // namespace skinsmith
