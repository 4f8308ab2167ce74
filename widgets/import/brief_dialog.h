#pragma once

#include "core/brief/brief.h"
#include "widgets/common/form_dialog.h"

class QCheckBox;
class QPlainTextEdit;

namespace skinsmith {

/// Shows a brief to copy. Accepting it asks for it to be saved, with its layout guide.
class BriefDialog : public FormDialog {
    Q_OBJECT

public:
    /// `open` is the skin that is showing, whose findings a retry can take in.
    explicit BriefDialog(const std::optional<Inspection>& open, QWidget* parent = nullptr);

    BriefRequest request() const;
    bool wantsBoard() const;

private:
    void showParts();
    void showBrief();

    std::optional<Inspection> m_open;
    QComboBox* m_format;
    QComboBox* m_part;
    QCheckBox* m_retry;
    QCheckBox* m_board;
    QCheckBox* m_sheet;
    QPlainTextEdit* m_text;
};

} // namespace skinsmith
