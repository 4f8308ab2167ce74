#pragma once

#include "widgets/layers/layer_actions.h"

#include <QWidget>

class QComboBox;

class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace skinsmith {

/// A project's layers from the top down, each with its eye and its lock, under the active one's blend mode
/// and opacity.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    /// In `buttons` and `menu`, null is a gap.
    LayersPanel(DocumentManager& documents, LayerActions& actions, const QList<QAction*>& buttons,
                const QList<QAction*>& menu, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {230, 300}; }

private:
    void setUpList();
    static void showLayerIn(QTreeWidgetItem& row, const Layer& layer);
    void showLayers();
    void showActiveLayer();

    DocumentManager& m_documents;
    LayerActions& m_actions;
    QComboBox* m_blend;
    QSpinBox* m_opacity;
    QTreeWidget* m_list;

    QList<Layer> m_shown;
    QHash<int, QTreeWidgetItem*> m_rows;
};

} // namespace skinsmith
