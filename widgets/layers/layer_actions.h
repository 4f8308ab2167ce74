#pragma once

#include "widgets/draw/draw_session.h"

class QAction;

namespace skinsmith {

/// Changing a project's layers, and what they show in the selected frames.
class LayerActions : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of their dialogs too.
    LayerActions(DrawSession& session, QWidget* window);

    /// One undo step.
    void changeLayer(int id, const QString& text, const std::function<void(Layer&)>& change);
    void addReferenceLayer(const QString& name, const QImage& picture);
    /// `change` is given the id of each reference layer.
    void changeReferences(const QString& text, const std::function<void(Project&, int)>& change);

private:
    /// An edit gives the layer that is to be active afterwards.
    using Edit = std::function<Result<int>(Project& project, int layer)>;

    void apply(const QString& text, const Edit& edit);
    QAction* add(QAction* action, const Edit& edit);
    void enableWithSkin(QAction* action);
    void addSwitch(QAction* action, bool Layer::* flag);
    void addStackActions();
    void addCelActions();
    void addLayerSteps();
    void askToPlace();
    QList<int> selectedFrames() const { return m_session.framesIn(Scope::SelectedFrames); }

    DrawSession& m_session;
    DocumentManager& m_documents;
    QWidget* m_window;
};

} // namespace skinsmith
