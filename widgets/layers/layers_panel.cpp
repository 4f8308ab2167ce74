#include "widgets/layers/layers_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

#include <ranges>

namespace skinsmith {
namespace {

constexpr int nameColumn = 0;
constexpr int eyeColumn = 1;
constexpr int lockColumn = 2;

int layerIdOf(const QTreeWidgetItem* row) {
    return row->data(nameColumn, Qt::UserRole).toInt();
}

/// The one thing that most sets the layer apart, and its name.
std::optional<std::pair<Glyph, QString>> markOf(const Layer& layer) {
    if (layer.kind == Layer::Kind::Reference) {
        return std::pair(Glyph::Pin, LayersPanel::tr("A reference, which is never exported"));
    }
    if (layer.carry) {
        return std::pair(Glyph::Carry, LayersPanel::tr("Carried from one frame to others"));
    }
    if (layer.kind == Layer::Kind::Group) {
        return std::pair(Glyph::Group, LayersPanel::tr("A group"));
    }
    if (layer.isClipped) {
        return std::pair(Glyph::Clipped, LayersPanel::tr("Clipped to the layer below"));
    }
    if (!layer.locksAlpha) {
        return std::nullopt;
    }
    return std::pair(Glyph::AlphaLock, LayersPanel::tr("Its alpha is locked"));
}

} // namespace

LayersPanel::LayersPanel(DocumentManager& documents, LayerActions& actions, const QList<QAction*>& buttons,
                         const QList<QAction*>& menu, QWidget* parent)
    : QWidget(parent),
      m_documents(documents),
      m_actions(actions),
      m_blend(makeNarrowComboBox(tr("Blend mode"))),
      m_opacity(new QSpinBox),
      m_list(new QTreeWidget) {
    // In the order of BlendMode.
    m_blend->addItems({tr("Normal"), tr("Multiply"), tr("Screen"), tr("Overlay"), tr("Darken"), tr("Lighten"),
                       tr("Colour dodge"), tr("Colour burn"), tr("Hard light"), tr("Soft light"),
                       tr("Difference"), tr("Add", "blend mode"), tr("Erase")});
    connect(m_blend, &QComboBox::activated, this, [this](int index) {
        m_actions.changeLayer(m_documents.activeLayer(), tr("Blend mode"),
                              [=](Layer& layer) { layer.blend = blendModeNames.at(index).value; });
    });
    m_opacity->setAccessibleName(tr("Layer opacity"));
    m_opacity->setToolTip(tr("Layer opacity"));
    m_opacity->setRange(0, 100);
    m_opacity->setSingleStep(5);
    m_opacity->setSuffix("%");
    m_opacity->setKeyboardTracking(false);
    connect(m_opacity, &QSpinBox::valueChanged, this, [this](int percent) {
        m_actions.changeLayer(m_documents.activeLayer(), tr("Layer opacity"),
                              [=](Layer& layer) { layer.opacityPercent = percent; });
    });
    setUpList();
    addContextMenu(m_list, menu);

    QHBoxLayout* tools = makeRow({}, 0);
    for (QAction* action : buttons) {
        if (action != nullptr) {
            tools->addWidget(makeToolButton(action));
        } else {
            tools->addStretch();
        }
    }
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(3);
    column->addLayout(makeRow({m_blend, m_opacity}));
    column->addWidget(m_list, 1);

    column->addLayout(tools);
    follow(documents, &DocumentManager::changed, this, [this] { showLayers(); });
    connect(&documents, &DocumentManager::activeLayerChanged, this, &LayersPanel::showActiveLayer);
}

void LayersPanel::setUpList() {
    m_list->setAccessibleName(tr("Layers"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(12);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    // The keys are the tools', so a click here must not take them from the canvas.
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(24);
    m_list->header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    m_list->setColumnWidth(eyeColumn, 24);
    m_list->setColumnWidth(lockColumn, 24);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row != nullptr) {
            m_documents.setActiveLayer(layerIdOf(row));
        }
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row, int column) {
        if (column == nameColumn) {
            m_list->editItem(row, nameColumn);
        }
    });
    // These are queued, since the change replaces the row that is being handled.
    const auto changeLater = [this](int id, const QString& text, const std::function<void(Layer&)>& change) {
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (m_rows.contains(id)) {
                    m_actions.changeLayer(id, text, change);
                }
            },
            Qt::QueuedConnection);
    };
    connect(m_list, &QTreeWidget::itemPressed, this, [=](const QTreeWidgetItem* row, int column) {
        if (column == eyeColumn) {
            changeLater(layerIdOf(row), tr("Show or hide a layer"),
                        [](Layer& layer) { layer.isVisible = !layer.isVisible; });
        } else if (column == lockColumn) {
            changeLater(layerIdOf(row), tr("Lock or unlock a layer"),
                        [](Layer& layer) { layer.isLocked = !layer.isLocked; });
        }
    });
    connect(m_list, &QTreeWidget::itemChanged, this, [=, this](QTreeWidgetItem* row) {
        if (const QString name = row->text(nameColumn).trimmed().left(80); name.isEmpty()) {
            row->setText(nameColumn, printable(m_documents.project().layer(layerIdOf(row))->name));
        } else {
            changeLater(layerIdOf(row), tr("Rename a layer"), [=](Layer& layer) { layer.name = name; });
        }
    });
}

void LayersPanel::showLayerIn(QTreeWidgetItem& row, const Layer& layer) {
    const auto mark = markOf(layer);
    row.setText(nameColumn, printable(layer.name));
    row.setIcon(nameColumn, mark ? iconOf(mark->first) : QIcon());
    row.setToolTip(nameColumn, mark ? mark->second : tr("Double-click to rename"));
    row.setIcon(eyeColumn, iconOf(layer.isVisible ? Glyph::Visible : Glyph::Hidden));
    row.setIcon(lockColumn, iconOf(layer.isLocked ? Glyph::Locked : Glyph::Unlocked));
    for (const int role : {Qt::ToolTipRole, Qt::AccessibleTextRole}) {
        row.setData(eyeColumn, role, layer.isVisible ? tr("Shown") : tr("Hidden"));
        row.setData(lockColumn, role, layer.isLocked ? tr("Locked") : tr("Unlocked"));
    }
}

void LayersPanel::showLayers() {
    const QList<Layer> layers = m_documents.project().layers;
    m_blend->setEnabled(!layers.isEmpty());
    m_opacity->setEnabled(!layers.isEmpty());
    if (const QList<Layer> before = std::exchange(m_shown, layers); before != layers) {
        const QSignalBlocker blocker(m_list);
        const auto place = [](const Layer& layer) { return std::pair(layer.id, layer.parent); };
        if (!std::ranges::equal(before, layers, {}, place, place)) {
            m_rows.clear();
            m_list->clear();
            for (const Layer& layer : std::views::reverse(layers)) {
                QTreeWidgetItem* row =
                    new QTreeWidgetItem(m_rows.value(layer.parent, m_list->invisibleRootItem()));
                row->setData(nameColumn, Qt::UserRole, layer.id);
                row->setFlags(row->flags() | Qt::ItemIsEditable);
                m_rows.insert(layer.id, row);
            }
            m_list->expandAll();
        }
        for (const Layer& layer : layers) {
            showLayerIn(*m_rows[layer.id], layer);
        }
    }
    showActiveLayer();
}

void LayersPanel::showActiveLayer() {
    if (!m_shown.isEmpty()) {
        const Layer& layer = *m_documents.project().layer(m_documents.activeLayer());
        const QSignalBlocker listBlocker(m_list);
        const QSignalBlocker opacityBlocker(m_opacity);
        if (m_list->currentItem() != m_rows.value(layer.id)) {
            m_list->setCurrentItem(m_rows.value(layer.id));
        }
        m_blend->setCurrentIndex(static_cast<int>(layer.blend));
        if (m_opacity->value() != layer.opacityPercent) {
            m_opacity->setValue(layer.opacityPercent);
        }
    }
}

} // namespace skinsmith
