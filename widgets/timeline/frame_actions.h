#pragma once

#include "core/edit/frame_edits.h"
#include "widgets/draw/draw_session.h"

#include <QPointer>

class QAction;

namespace skinsmith {

/// Changing the selected frames and their clip.
class FrameActions : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of their dialogs too.
    FrameActions(DrawSession& session, QWidget* window);

    QAction* const insertBlank;
    QAction* const duplicate;
    QAction* const link;
    QAction* const unlink;
    QAction* const remove;
    QAction* const moveEarlier;
    QAction* const moveLater;
    QAction* const reverse;
    QAction* const duration;
    QAction* const selectAll;
    QAction* const copyFrames;
    QAction* const pasteFrames;
    QAction* const standOnBaseline;
    QAction* const centreOnAnchor;
    QAction* const derive;
    QAction* const rebuild;
    QAction* const retime;

    QAction* const addClip;
    QAction* const addVariant;
    QAction* const clipSettings;
    QAction* const removeClip;
    QAction* const mirrorRun;
    QAction* const details;

private:
    QList<QAction*> allActions() const;
    void connectFrameActions();
    void connectClipActions();
    void showAvailability();
    /// The steps that it has moved or added are selected afterwards.
    void apply(const QString& text, const StepsEdit& edit);
    void stand(Qt::Orientation direction, const QString& text);
    void makeLeftRun();
    void paste();

    DrawSession& m_session;
    DocumentManager& m_documents;
    QWidget* m_window;
    CopiedFrames m_copied;
    QPointer<Document> m_copiedFrom;
};

} // namespace skinsmith
