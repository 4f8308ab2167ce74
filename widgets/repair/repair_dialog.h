#pragma once

#include "core/repair/repair.h"
#include "widgets/common/form_dialog.h"

#include <QThreadPool>

class QPlainTextEdit;

namespace skinsmith {

class BeforeAfterView;

/// Shows what a repair would do, and works it out again whenever its options change. It changes nothing
/// itself.
class RepairDialog : public FormDialog {
    Q_OBJECT

public:
    RepairDialog(const QString& title, const QString& verb, BakedProject before, QWidget* parent = nullptr);

    /// Runs `make` on another thread, once any that is under way has ended. Only the latest counts.
    void preview(const std::function<Result<Repair>()>& make);
    /// Null while it is being worked out, or if it failed.
    const Repair* repair() const { return m_repair ? &*m_repair : nullptr; }

    /// With no `step`, it plays.
    void showClip(const QString& name, std::optional<int> step = std::nullopt);

    /// Clips show a frame, and play only when asked.
    void holdStill();

    void setBefore(const BakedProject& before) { m_before = before; }

protected:
    /// Above the preview.
    void addView(QWidget* view);

private:
    void startNext();
    void take(const Result<Repair>& repair);
    void showChoice();

    BakedProject m_before;
    std::optional<Repair> m_repair;
    std::function<Result<Repair>()> m_next;
    bool m_isWorking = false;
    bool m_isStill = false;
    QString m_clip;
    BeforeAfterView* m_view;
    QComboBox* m_clips;
    QSpinBox* m_step;
    QPlainTextEdit* m_account;
    QThreadPool m_worker;
};

} // namespace skinsmith
