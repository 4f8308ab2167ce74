#pragma once

#include "core/documents/document_manager.h"
#include "core/formats/flatland/state_resolver.h"

#include <QWidget>

class QAction;
class QCheckBox;
class QComboBox;
class QLabel;

namespace skinsmith {

/// For a Flatland3 sheet: choose a state, see which mode it draws and why, and copy the content YAML.
/// For a lone cell: choose its kind. Hidden for anything else.
class StateBar : public QWidget {
    Q_OBJECT

public:
    /// `chooseContent` is shown as a button.
    StateBar(DocumentManager& documents, QAction* chooseContent, QWidget* parent = nullptr);

    QAction* const copySnippet;

signals:
    void snippetCopied();

private:
    /// Null when no content uses the sheet.
    const SpriteUse* use() const;

    void showDocument(DocumentManager::Change change);
    void showStates();
    /// When another clip is selected, goes to a state that draws it.
    void followClip();
    ModeChoice chosen() const;
    /// Says what the chosen state draws, and goes there if asked.
    void resolve(bool selectsMode);

    DocumentManager& m_documents;
    QWidget* m_sheetControls;
    QWidget* m_cellControls;
    QComboBox* m_users;
    QComboBox* m_states;
    QCheckBox* m_windUp;
    QComboBox* m_kinds;
    QLabel* m_answer;
    std::optional<int> m_shownClip;
};

} // namespace skinsmith
