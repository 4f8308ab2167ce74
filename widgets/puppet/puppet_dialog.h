#pragma once

#include "core/puppet/animated_skin.h"
#include "widgets/common/form_dialog.h"

#include <QThreadPool>

class QCheckBox;
class QLabel;

namespace skinsmith {

class ClipGallery;
class JointsView;

/// A drawing and its joints, beside every clip that they give, playing.
class PuppetDialog : public FormDialog {
    Q_OBJECT

public:
    /// It starts from `puppet`, whose drawing is the figure. With several `contracts`, the user chooses one.
    PuppetDialog(const QString& remark, const Puppet& puppet, Texture texture, QList<Contract> contracts,
                 bool holdsStill, QWidget* parent = nullptr);

    Puppet puppet() const;
    const Contract& contract() const;

private:
    void startPreview();

    QImage m_figure;
    Texture m_texture;
    QList<Contract> m_contracts;
    QComboBox* m_plan;
    QComboBox* m_contract;
    QCheckBox* m_facesLeft;
    JointsView* m_joints;
    ClipGallery* m_clips;
    QLabel* m_advice;
    bool m_isWorking = false;
    bool m_isOutdated = false;
    QThreadPool m_worker;
};

} // namespace skinsmith
