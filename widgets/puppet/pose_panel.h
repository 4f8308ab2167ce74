#pragma once

#include "widgets/puppet/pose_session.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace skinsmith {

/// The clip's motion and energy, the frame's key, and the chosen bone's pose and drawing.
class PosePanel : public QWidget {
    Q_OBJECT

public:
    PosePanel(PoseSession& session, const QList<QAction*>& buttons, QWidget* parent = nullptr);

private:
    void addClipRows(QFormLayout* form);
    void addFrameRows(QFormLayout* form);
    void addBoneRows(QFormLayout* form);
    void addNumber(QFormLayout* form, const QString& label, std::pair<int, int> range, const QString& suffix,
                   const std::function<int(const Pose&)>& read, const std::function<void(Pose&, int)>& write);
    /// Enables the field, and calls `show`, whenever a puppet's frame is showing.
    void showWhenPosed(QWidget* field, const std::function<void()>& show);

    PoseSession& m_session;
};

} // namespace skinsmith
