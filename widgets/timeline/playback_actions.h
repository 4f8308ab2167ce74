#pragma once

#include "core/documents/document_manager.h"

class QAction;

namespace skinsmith {

inline constexpr std::array playbackSpeeds{0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 4.0};

/// The transport, shared by the menu and the timeline's buttons.
class PlaybackActions : public QObject {
    Q_OBJECT

public:
    explicit PlaybackActions(DocumentManager& documents, QObject* parent = nullptr);

    /// Whatever the switches say, the selected clip then goes on until the user chooses another.
    void setStaysOnClip(bool stays);

    QAction* const firstFrame;
    QAction* const previousFrame;
    QAction* const play;
    QAction* const nextFrame;
    QAction* const lastFrame;
    QAction* const previousClip;
    QAction* const nextClip;
    QAction* const loop;
    QAction* const asDeclared;
    QAction* const clientTiming;
    QAction* const reducedMotion;

private:
    void applyRules();
    void showState();
    void stepClip(int step);

    DocumentManager& m_documents;
    bool m_staysOnClip = false;
};

} // namespace skinsmith
