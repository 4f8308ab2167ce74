#pragma once

#include "widgets/canvas/canvas_actions.h"
#include "widgets/common/bindings.h"

#include <QWidget>

class QFormLayout;

namespace skinsmith {

/// Chooses between colour, alpha and hidden RGB.
QComboBox* makeChannelBox(CanvasSettings& settings);

/// The frame view's settings: ghosts, guides and backdrop.
class CanvasInspector : public QWidget {
    Q_OBJECT

public:
    CanvasInspector(DocumentManager& documents, CanvasSettings& settings, const CanvasActions& actions,
                    QWidget* parent = nullptr);

private:
    void addOnionRows(QFormLayout* form, const CanvasActions& actions);
    void addGuideRows(QFormLayout* form);
    void addBackdropRow(QFormLayout* form);
    QWidget* makeGhostCount(Ghost::Side side, int OnionSettings::* count, const QString& suffix);
    QString guidesRemark() const;

    DocumentManager& m_documents;
    CanvasSettings& m_settings;
};

} // namespace skinsmith
