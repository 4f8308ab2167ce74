#pragma once

#include "core/documents/document_manager.h"

#include <QWidget>

namespace skinsmith {

/// A lane for each trace of the selected clip, with every frame's value under its place on the strip.
class TracesView : public QWidget {
    Q_OBJECT

public:
    explicit TracesView(DocumentManager& documents, QWidget* parent = nullptr);

    /// The lanes' names and bands, to stand at the left of the strip. The caller gives it a parent.
    QWidget* makeLegend() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    DocumentManager& m_documents;
};

} // namespace skinsmith
