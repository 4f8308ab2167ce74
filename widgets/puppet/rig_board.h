#pragma once

#include "widgets/puppet/rig_session.h"

#include <QWidget>

namespace skinsmith {

class ClipPreviews;
class RigView;

/// The middle of the Rig layout: the drawing with its joints, beside every clip that they give and the takes
/// of the chosen one.
class RigBoard : public QWidget {
    Q_OBJECT

public:
    /// `buttons` are for playing and zooming.
    RigBoard(RigSession& session, const QList<QAction*>& buttons, QWidget* parent = nullptr);

    RigView* const view;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showClips();
    /// They are acted on another thread, and shown unless something has changed meanwhile.
    void makeTakes();

    RigSession& m_session;
    ClipPreviews* m_clips;
    ClipPreviews* m_takes;
    QStringList m_takeNames;
    int m_clip = -1;
    bool m_isMakingTakes = false;
    bool m_areTakesOutdated = false;
};

} // namespace skinsmith
