#pragma once

#include "core/carry/retiming.h"
#include "core/documents/document_manager.h"
#include "widgets/common/form_dialog.h"
#include <QTimer>

class QLabel;

namespace skinsmith {

class PinView;

/// Makes new frames between old ones. It shows the result between the two that it comes from, which take
/// pins.
class InBetweenDialog : public FormDialog {
    Q_OBJECT

public:
    enum class Purpose { Rebuild, Retime };

    /// It is about the frame that is showing, or its clip. Accepting it makes one undo step.
    InBetweenDialog(DocumentManager& documents, Purpose purpose, QWidget* parent = nullptr);

private:
    void addRetimingOptions();
    void takePinsOf(PinView& view, QPointF Pin::* end);
    /// The steps that the two outer views show.
    std::pair<int, int> shownPair() const;
    void showPair();
    void makeResult();
    void showResult(const Result<Retimed>& result);
    void showNextPicture();

    DocumentManager& m_documents;
    const BakedProject m_before;
    const FrameRef m_step;
    Purpose m_purpose;
    /// By the step that they lead from.
    QMap<int, QList<Pin>> m_pins;
    /// Nothing while it is being made.
    std::optional<Result<Retimed>> m_result;
    int m_latestRequest = 0;
    /// What the middle view plays, each with its duration.
    QList<std::pair<Frame, double>> m_pictures;
    qsizetype m_shownPicture = 0;
    QTimer m_timer;
    QSpinBox* m_count = nullptr;
    QComboBox* m_pair = nullptr;
    PinView* m_first;
    PinView* m_middle;
    PinView* m_second;
    QLabel* m_remark;
};

} // namespace skinsmith
