#pragma once

#include "core/documents/document_manager.h"

#include <QToolButton>

namespace skinsmith {

/// The findings in one line: what to draw next, or the gravest problem and how many there are.
class FindingsLine : public QToolButton {
    Q_OBJECT

public:
    explicit FindingsLine(const DocumentManager& documents, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity = Severity::Off;
    QString m_line;
};

} // namespace skinsmith
