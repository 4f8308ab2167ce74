#pragma once

#include "core/packaging/loading.h"
#include "widgets/common/form_dialog.h"

namespace skinsmith {

/// A table of where a skin would load, and what stops it elsewhere. It is accepted to export a pet.
class LoadingDialog : public FormDialog {
    Q_OBJECT

public:
    LoadingDialog(const QString& title, const QList<Loading>& rows, QWidget* parent = nullptr);
};

} // namespace skinsmith
