#pragma once

#include "widgets/timeline/playback_actions.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QScrollArea;

namespace skinsmith {

/// The transport controls over the strip.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(DocumentManager& documents, const PlaybackActions& actions, QWidget* parent = nullptr);

    /// `buttons` go after the transport, and `menu` on the strip; null is a separator there.
    void addEditing(const QList<QAction*>& buttons, const QList<QAction*>& menu);

    /// `menu` is for them.
    void addLayerRows(const QList<QAction*>& menu);
    /// For drawing: under the strip, while the skin has layers.
    void setLayerRowsWanted(bool areWanted);
    void setEditingVisible(bool isVisible);
    /// For a layout without the list of clips.
    void setClipChooserVisible(bool isVisible);
    /// They show under the strip while `toggle` is checked.
    void addTraces(QAction* toggle);

    QSize sizeHint() const override;

signals:
    /// Its size hint has.
    void heightChanged();

private:
    QWidget* makeSpeedBox();
    QString positionText() const;
    void showLayerRows();

    DocumentManager& m_documents;
    QHBoxLayout* m_editing;
    QWidget* m_editingBar = new QWidget;
    QHBoxLayout* m_stripRow;
    QScrollArea* m_scroller;
    QWidget* m_strip = nullptr;
    QComboBox* m_clips;
    QList<QWidget*> m_layerWidgets;
    bool m_wantsLayerRows = true;
    int m_layerRows = 0;
    int m_tracesHeight = 0;
};

} // namespace skinsmith
