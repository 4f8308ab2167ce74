#pragma once

#include "core/documents/document_manager.h"
#include "core/review/spots.h"
#include <QWidget>

class QListWidget;
class QSpinBox;

namespace skinsmith {

class PinView;

/// One spot of the first frame, seen in every frame: aligned, enlarged, and the odd ones first.
class IdentityView : public QWidget {
    Q_OBJECT

public:
    explicit IdentityView(DocumentManager& documents, QWidget* parent = nullptr);

signals:
    void frameActivated();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeSkin();
    /// On another thread, and only while it is showing.
    void lookAgain();
    void showSpots(const QList<SpotView>& views);

    DocumentManager& m_documents;
    PinView* m_usual;
    QSpinBox* m_side;
    QListWidget* m_list;
    QList<SpotView> m_views;
    QList<Frame> m_pictures;
    int m_latestRequest = 0;
    bool m_isStale = true;
};

} // namespace skinsmith
