#pragma once

#include "core/reduce/small_skin.h"
#include "widgets/packaging/output_dialog.h"

#include <QThreadPool>

class QCheckBox;
class QLabel;

namespace skinsmith {

class SmallSkinPreview;

/// Asks how a skin is to become a 24×24 avatar or a Flatland3 NPC, and shows each clip as it would be.
class SmallSkinDialog : public OutputDialog {
    Q_OBJECT

public:
    SmallSkinDialog(const QString& title, const BakedProject& source, SmallTarget target,
                    const QString& folder, bool holdsStill, QWidget* parent = nullptr);

    SmallSkinOptions options() const;
    /// What the preview shows. It has no frames until the first is ready, or if the choices cannot be met.
    const Skin& shown() const;

private:
    void startPreview();

    BakedProject m_source;
    SmallTarget m_target;
    QComboBox* m_crop;
    QComboBox* m_cellSize = nullptr;
    QCheckBox* m_snaps;
    SmallSkinPreview* m_preview;
    QLabel* m_remarks;
    bool m_isWorking = false;
    bool m_isOutdated = false;
    QThreadPool m_worker;
};

} // namespace skinsmith
