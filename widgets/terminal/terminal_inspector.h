#pragma once

#include "widgets/terminal/agent_session.h"

#include <QWidget>

class QFormLayout;

namespace skinsmith {

/// The context used, plan mode, the coverage of states by tiers, and the mouth check.
class TerminalInspector : public QWidget {
    Q_OBJECT

public:
    TerminalInspector(DocumentManager& documents, AgentSession& session, QWidget* parent = nullptr);

private:
    void addContextRow(QFormLayout* form);
    void addMouthRows(QFormLayout* form);
    QLayout* makeCoverageGrid();

    DocumentManager& m_documents;
    AgentSession& m_session;
};

} // namespace skinsmith
