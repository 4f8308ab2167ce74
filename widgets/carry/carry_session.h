#pragma once

#include "widgets/draw/draw_session.h"

namespace skinsmith {

/// Carrying an edit or a selection to other frames, and correcting the result. The work is done on another
/// thread, and each change is one undo step.
class CarrySession : public QObject {
    Q_OBJECT

public:
    explicit CarrySession(DrawSession& drawing, QObject* parent = nullptr);

    DocumentManager& documents;
    /// The carried layer whose frames are all showing, in place of the canvas; 0 for none.
    Observable<int> checkedLayer;
    Observable<bool> isBusy;

    /// These four are about the checked layer.
    void pin(int frame, QPointF point);
    void leaveAlone(int frame);
    void carryAgain(int frame);
    void setKind(Carry::Kind kind);

signals:
    void succeeded(const QString& message);

private:
    void addActions();
    /// The project with the present edit on layers of its own, and their ids.
    Result<std::pair<Project, QList<int>>> withEditOnLayers() const;
    void carry(Scope scope);
    /// On a puppet nothing has to be matched, since the bones say where each point goes.
    void stick(const Project& painted, const QList<int>& layers);
    void carrySelection();
    /// Draws the checked layer again in `project`, and makes that the document's.
    void redraw(const QString& text, const Project& project);
    /// `done` is left out if the skin has changed meanwhile.
    template <typename Work, typename Finish>
    void run(Work work, const Finish& done);

    DrawSession& m_drawing;
};

} // namespace skinsmith
