#pragma once

#include "core/formats/flatland/new_sheet.h"
#include "widgets/packaging/output_dialog.h"

namespace skinsmith {

/// Asks for a new sheet, or for the sheet that a strip is to be split into.
class SheetDialog : public OutputDialog {
    Q_OBJECT

public:
    /// `start` fills in the fields.
    SheetDialog(SheetPurpose purpose, const SheetRequest& start, QWidget* parent = nullptr);

    SheetRequest request() const;

private:
    SpriteKind kind() const;

    QLineEdit* m_id;
    QComboBox* m_kind;
    QComboBox* m_cellSize;
    QLineEdit* m_modes;
};

} // namespace skinsmith
