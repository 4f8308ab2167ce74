#pragma once

#include "widgets/stage/stage_session.h"

#include <QWidget>

namespace skinsmith {

/// Shows the session's picture as large as fits, and pixel for pixel when that is nearly as large.
class StageView : public QWidget {
    Q_OBJECT

public:
    StageView(DocumentManager& documents, StageSession& session, QWidget* parent = nullptr);

    QRectF pictureBox() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void redraw();

    StageSession& m_session;
    /// Null when it has to be composed again.
    QImage m_picture;
};

} // namespace skinsmith
