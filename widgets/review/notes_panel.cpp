#include "widgets/review/notes_panel.h"

#include "core/base/text.h"
#include "core/review/standing.h"
#include "widgets/common/controls.h"
#include "widgets/review/review_dialogs.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace skinsmith {

NotesPanel::NotesPanel(ReviewSession& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_list(new QListWidget),
      m_advice(makeLabel(tr("No notes yet. Press T, then click a point or drag a region of the frame."),
                         LabelLook::Quiet)) {
    m_list->setAccessibleName(tr("Notes"));
    m_list->setWordWrap(true);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_advice->setWordWrap(true);
    m_advice->setMargin(10);
    QAction* edit = makeAction(this, "edit-note", tr("Edit the Note…"), Glyph::Pencil);
    QAction* remove = makeAction(this, "delete-note", tr("Delete the Note"), Glyph::Delete);
    addContextMenu(m_list, {edit, remove});

    const auto reveal = [this] {
        const int row = m_list->currentRow();
        if (const std::optional<FrameRef> frame = row >= 0 && !m_list->selectedItems().isEmpty()
                                                      ? frameOf(m_notes[row], m_session.documents.skin())
                                                      : std::nullopt) {
            m_session.documents.player().selectFrame(*frame);
            emit frameRevealed();
        }
    };
    connect(m_list, &QListWidget::itemSelectionChanged, this, reveal);
    connect(m_list, &QListWidget::itemClicked, this, reveal);
    connect(m_list, &QListWidget::itemDoubleClicked, edit, &QAction::trigger);
    follow(*m_list, &QListWidget::currentRowChanged, this, [=, this] {
        edit->setEnabled(m_list->currentRow() >= 0);
        remove->setEnabled(m_list->currentRow() >= 0);
    });
    connect(edit, &QAction::triggered, this,
            [this] { askToEditNote(m_session, ReviewNote(m_notes[m_list->currentRow()]), this); });
    connect(remove, &QAction::triggered, this,
            [this] { m_session.removeNote(ReviewNote(m_notes[m_list->currentRow()])); });

    QHBoxLayout* commands = makeRow({makeToolButton(session.pinNote, Qt::ToolButtonTextBesideIcon), nullptr,
                                     makeToolButton(edit), makeToolButton(remove)});
    commands->setContentsMargins(6, 4, 8, 6);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_advice);
    column->addWidget(m_list, 1);
    column->addLayout(commands);
    follow(session.documents, &DocumentManager::changed, this, [this] { showNotes(); });
}

void NotesPanel::showNotes() {
    const Skin& skin = m_session.documents.skin();
    QStringList texts;
    for (const ReviewNote& note : skin.review.notes) {
        QStringList heading{placeOf(note), note.stamp.by,
                            isStale(note, skin) ? tr("changed since") : QString()};
        heading.removeAll(QString());
        texts.append(printable(heading.join(" · ")) + '\n' +
                     printable(note.text.left(600).replace('\n', ' ')));
    }
    if (texts != m_texts || skin.review.notes != m_notes) {
        m_list->setCurrentRow(-1, QItemSelectionModel::Clear);
        m_list->clear();
        m_notes = skin.review.notes;
        m_texts = texts;
        m_list->addItems(texts);
        for (int row = 0; row < m_notes.size(); ++row) {
            m_list->item(row)->setIcon(iconOf(isStale(m_notes[row], skin) ? Glyph::Reload : Glyph::Comment));
        }
    }
    m_advice->setVisible(texts.isEmpty());
}

} // namespace skinsmith
