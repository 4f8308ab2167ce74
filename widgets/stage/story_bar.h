#pragma once

#include "core/render/glyphs.h"
#include "widgets/stage/stage_session.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace skinsmith {

/// Under the stage: the story's beats, and the clip, length, prop and status line of the one that is showing.
class StoryBar : public QWidget {
    Q_OBJECT

public:
    StoryBar(DocumentManager& documents, StageSession& session, QWidget* parent = nullptr);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QAction* addAct(const QString& text, std::optional<Glyph> glyph, const std::function<void()>& run);
    QWidget* makeBeatRow();
    void setPlaying(bool isPlaying);
    /// Of the moment that is showing.
    std::optional<int> beat() const;
    /// Then shows the start of the beat that `change` gives.
    void changeStory(const std::function<int(Story&, int)>& change, int gesture = 0);
    void refresh();

    DocumentManager& m_documents;
    StageSession& m_session;
    QTimer m_timer;
    QElapsedTimer m_clock;
    QAction* m_play;
    QWidget* m_beatRow = nullptr;
    std::function<void(int)> m_showBeat;
};

} // namespace skinsmith
