#include "widgets/findings/findings_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace skinsmith {

FindingsPanel::FindingsPanel(DocumentManager& documents, QWidget* parent)
    : QWidget(parent),
      m_model(new FindingsModel(documents, this)),
      m_tree(new FindingsTree(documents, *m_model)) {
    QLineEdit* search = makeSearchField(tr("Filter"), tr("Filter the findings"),
                                        tr("Filter by rule, clip, frame number or any word of the message"));
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.text = text;
        m_model->setFilter(m_filter);
    });

    // A filter that was left over would hide the next skin's findings.
    connect(&documents, &DocumentManager::documentAdded, search, &QLineEdit::clear);
    QHBoxLayout* filters = makeRow({search, makeSeveritySwitch(documents, Severity::Error),
                                    makeSeveritySwitch(documents, Severity::Warning),
                                    makeSeveritySwitch(documents, Severity::Note)},
                                   3);
    filters->setContentsMargins(8, 0, 8, 6);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(filters);
    column->addWidget(m_tree);
}

void FindingsPanel::addCommands(const QList<QAction*>& commands) {
    auto* bar = new QWidget(this);
    QHBoxLayout* row = makeRow({nullptr});
    bar->setLayout(row);
    row->setContentsMargins(6, 3, 6, 3);
    layout()->addWidget(bar);
    for (QAction* command : commands) {
        QToolButton* button = makeToolButton(command, Qt::ToolButtonTextBesideIcon);
        row->insertWidget(row->count() - 1, button);
        follow(*command, &QAction::enabledChanged, button, [=] {
            button->setVisible(command->isEnabled());
            bar->setVisible(std::ranges::any_of(commands, &QAction::isEnabled));
        });
    }
    addContextMenu(m_tree, commands);
}

QWidget* FindingsPanel::makeSeveritySwitch(DocumentManager& documents, Severity severity) {
    QAction* shown = makeAction(this, {}, {});
    shown->setIcon(iconOf(severity));
    shown->setCheckable(true);
    shown->setChecked(true);
    connect(shown, &QAction::toggled, this, [this, severity](bool on) {
        m_filter.hidden.removeAll(severity);
        if (!on) {
            m_filter.hidden.append(severity);
        }
        m_model->setFilter(m_filter);
    });
    connect(&documents, &DocumentManager::documentAdded, shown, [=] { shown->setChecked(true); });
    QToolButton* button = makeToolButton(shown, Qt::ToolButtonTextBesideIcon);
    button->setIconSize({16, 16});
    button->setAccessibleName(displayName(severity));
    follow(documents, &DocumentManager::settled, shown, [=, &documents] {
        shown->setText(toText(problemCount(documents.findings(), severity)));
        // On the button, since any change to its action would lay the window out again at each stroke.
        button->setToolTip(formatText(tr("Show or hide %1"),
                                      countText(severity, problemCount(documents.findings(), severity))));
    });
    return button;
}

} // namespace skinsmith
