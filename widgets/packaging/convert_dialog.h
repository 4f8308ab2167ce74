#pragma once

#include "core/packaging/conversion.h"
#include "widgets/packaging/output_dialog.h"

class QCheckBox;

namespace skinsmith {

QString suggestedExportName(const SkinIdentity& identity, const SkinFormat& target);
/// It shows only for a version 2 pet.
QCheckBox* addVersion1CopyOption(FormDialog& dialog, const Skin& skin, const SkinFormat& target);

/// Asks where a conversion goes and, for a format that has one, what its manifest should say.
class ConvertDialog : public OutputDialog {
    Q_OBJECT

public:
    ConvertDialog(const QString& title, const Skin& skin, const SkinFormat* target, const QString& folder,
                  QWidget* parent = nullptr);

    ConversionRequest request() const;
    bool addsVersion1Copy() const;

private:
    using Entry = std::pair<QString SkinIdentity::*, QLineEdit*>;

    void addPackageRows(const SkinIdentity& identity);

    const SkinFormat* m_target;
    QList<Entry> m_fields;
    QComboBox* m_badge = nullptr;
    QCheckBox* m_rightsConfirmed = nullptr;
    QCheckBox* m_version1Copy = nullptr;
};

} // namespace skinsmith
