#pragma once

#include "core/packaging/conversion.h"
#include "widgets/packaging/output_dialog.h"

class QCheckBox;

namespace skinsmith {

/// Asks where a conversion goes and, for a format that has one, what its manifest should say.
class ConvertDialog : public OutputDialog {
    Q_OBJECT

public:
    ConvertDialog(const QString& title, const Skin& skin, SkinFormat target, const QString& folder,
                  QWidget* parent = nullptr);

    ConversionRequest request() const;

private:
    SkinFormat m_target;
    QList<std::pair<QString SkinIdentity::*, QLineEdit*>> m_fields;
    QCheckBox* m_rightsConfirmed = nullptr;
};

} // namespace skinsmith
