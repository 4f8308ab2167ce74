#include "widgets/terminal/terminal_inspector.h"

#include "core/base/text.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"

#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace skinsmith {

TerminalInspector::TerminalInspector(DocumentManager& documents, AgentSession& session, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_session(session) {
    QFormLayout* form = makeForm(this);
    addContextRow(form);
    form->addRow(makeTwoColumns({boundCheckBox(tr("Plan mode"), session.options,
                                               [](auto& options) -> auto& { return options.planMode; }),
                                 boundCheckBox(tr("Light terminal"), session.options,
                                               [](auto& options) -> auto& { return options.light; }),
                                 boundCheckBox(tr("Enlarge"), session.options,
                                               [](auto& options) -> auto& { return options.enlarged; })}));
    addMouthRows(form);
    form->addRow(makeCoverageGrid());
}

void TerminalInspector::addContextRow(QFormLayout* form) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Context used"));
    slider->setRange(0, 100);
    slider->setPageStep(25);
    QLabel* reading = makeLabel();
    reading->setFixedWidth(116);
    follow(m_session.options, &ChangeNotifier::changed, slider, [=, this] {
        slider->setValue(m_session.options.value().contextPercent);
        reading->setText(formatText("%1% %2", slider->value(), nameOf(m_session.tier(), tierNames)));
    });
    connect(slider, &QSlider::valueChanged, this, [this](int percent) {
        m_session.options.edit([=](TerminalOptions& options) { options.contextPercent = percent; });
    });
    form->addRow(tr("Context"), makeRow({slider, reading}, 8));
}

void TerminalInspector::addMouthRows(QFormLayout* form) {
    QCheckBox* check = boundCheckBox(tr("Mouth check"), m_session.options,
                                     [](auto& options) -> auto& { return options.mouthCheck; });
    QAction* forget = makeAction(this, "unmark-mouth", tr("Unmark the mouth"));
    connect(forget, &QAction::triggered, this, [this] { m_session.markMouth(std::nullopt); });
    form->addRow(makeRow({check, nullptr, makeToolButton(forget, Qt::ToolButtonTextOnly)}));
    QLabel* hint = makeLabel(
        tr("Blue is what talking changes; red is not the mouth. Drag on the picture to mark the mouth."),
        LabelLook::Quiet);
    hint->setWordWrap(true);
    form->addRow(hint);
    follow(m_session, &AgentSession::changed, this, [=, this] {
        check->setEnabled(m_documents.skin().isHalfBlock());
        forget->setEnabled(m_documents.skin().mouth.has_value());
        hint->setHidden(!check->isEnabled() || !m_session.options.value().mouthCheck);
    });
}

QLayout* TerminalInspector::makeCoverageGrid() {
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    const auto addCell = [&](int row, int column, const QString& text, LabelLook look) {
        QLabel* label = makeLabel(text, look);
        label->setFont(smaller(label->font()));
        label->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
        grid->addWidget(label, row, column);
        return label;
    };
    for (int column = 1; const Named<Tier>& tier : tierNames) {
        addCell(0, column++, tier.name, LabelLook::Quiet);
    }
    for (int row = 1; const Named<AgentState>& state : agentStateNames) {
        addCell(row, 0, state.name, LabelLook::Quiet);
        for (int column = 1; const Named<Tier>& tier : tierNames) {
            QLabel* cell = addCell(row, column++, {}, LabelLook::Normal);
            cell->setAccessibleName(formatText("%1, %2", QString(state.name), QString(tier.name)));
            follow(m_documents, &DocumentManager::rearranged, cell, [=, this] {
                if (m_documents.hasSkin()) {
                    const Resolution resolution = resolveState(m_documents.skin(), state.value, tier.value);
                    const QString plays = m_documents.skin().clips[resolution.clip].id;
                    const bool isOwn = resolution.missing.isEmpty();
                    cell->setText(
                        isOwn
                            ? "✓"
                            : candidatesFor(state.value, tier.value).value(resolution.missing.size(), plays));
                    cell->setToolTip(plainToolTip(resolution.reason));
                }
            });
        }
        ++row;
    }
    return grid;
}

} // namespace skinsmith
